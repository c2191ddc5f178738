<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tntaim</groupId>
    <artifactId>tntaim-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>tntaim-paper</artifactId>
  <description>The plugin for Paper and Folia.</description>

  <properties>
    <!-- What the profile real-api builds against. -->
    <paper.version>1.21.4-R0.1-SNAPSHOT</paper.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tntaim</groupId>
      <artifactId>tntaim-plugin</artifactId>
    </dependency>
    <dependency>
      <groupId>net.kyori</groupId>
      <artifactId>adventure-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>net.kyori</groupId>
      <artifactId>adventure-text-minimessage</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>net.kyori</groupId>
      <artifactId>adventure-text-serializer-plain</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <!-- Without it, Paper up to 1.21.11 rewrites the jar. -->
              <paperweight-mappings-namespace>mojang</paperweight-mappings-namespace>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>declared-api</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <dependencies>
        <dependency>
          <groupId>dev.tntaim</groupId>
          <artifactId>tntaim-declared-paper</artifactId>
          <version>${project.version}</version>
          <scope>provided</scope>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>real-api</id>
      <properties>
        <!-- The tests' fakes are made of the declarations. -->
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <repositories>
        <repository>
          <id>papermc</id>
          <url>https://repo.papermc.io/repository/maven-public/</url>
        </repository>
      </repositories>
      <dependencies>
        <dependency>
          <groupId>io.papermc.paper</groupId>
          <artifactId>paper-api</artifactId>
          <version>${paper.version}</version>
          <scope>provided</scope>
        </dependency>
      </dependencies>
      <build>
        <directory>${project.basedir}/target/real-api</directory>
      </build>
    </profile>
  </profiles>
</project>
