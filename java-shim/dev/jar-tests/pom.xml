<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tntaim</groupId>
    <artifactId>tntaim-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>tntaim-jar-tests</artifactId>
  <description>Tests the finished plugin and mod, in `mvn verify`.</description>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tntaim</groupId>
      <artifactId>tntaim-paper</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tntaim</groupId>
      <artifactId>tntaim-fabric</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <argLine>${test.jvm}</argLine>
          <systemPropertyVariables>
            <tntaim.root>${tntaim.root}</tntaim.root>
            <tntaim.natives>${tntaim.natives}</tntaim.natives>
            <tntaim.jar.paper>${tntaim.dist}/tntaim-paper-${project.version}.jar</tntaim.jar.paper>
            <tntaim.jar.fabric>${tntaim.dist}/tntaim-fabric-${project.version}.jar</tntaim.jar.fabric>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
