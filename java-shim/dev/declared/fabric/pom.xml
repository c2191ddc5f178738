<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tntaim</groupId>
    <artifactId>tntaim-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>
  <artifactId>tntaim-declared-fabric</artifactId>
  <description>The signatures of Fabric, Brigadier and the game that the mod calls. Never shipped.</description>
</project>
