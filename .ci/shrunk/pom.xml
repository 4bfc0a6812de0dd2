<?xml version="1.0" encoding="UTF-8"?>
<!-- Only fetches ProGuard, for ../checks/shrinker.sh. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.example</groupId>
  <artifactId>shrunk</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>com.guardsquare</groupId>
      <artifactId>proguard-base</artifactId>
      <version>7.6.1</version>
    </dependency>
  </dependencies>
</project>
