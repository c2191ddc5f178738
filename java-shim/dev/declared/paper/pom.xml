<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tntaim</groupId>
    <artifactId>tntaim-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>
  <artifactId>tntaim-declared-paper</artifactId>
  <description>The signatures of Paper's API that the plugin calls. Never shipped.</description>

  <dependencies>
    <dependency>
      <groupId>net.kyori</groupId>
      <artifactId>adventure-api</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
