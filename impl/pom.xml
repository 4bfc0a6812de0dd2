<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.plyglass</groupId>
    <artifactId>plyglass-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>plyglass-impl</artifactId>
  <name>Plyglass implementation</name>
  <description>Chess rules, file formats, evaluation, search, time managers and engine protocols.</description>

  <properties>
    <test.options>--add-modules=jdk.incubator.vector</test.options>
    <test.forks>2</test.forks>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.plyglass</groupId>
      <artifactId>plyglass-api</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <!-- Otherwise every start would have to inflate the network. -->
            <compress>false</compress>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <excludes>
                <exclude>**/VectorKernels.java</exclude>
              </excludes>
            </configuration>
          </execution>
          <execution>
            <!-- Apart from the rest, and without -Werror, since javac always warns of an incubating module. -->
            <id>vector-api</id>
            <phase>compile</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/VectorKernels.java</include>
                <include>module-info.java</include>
              </includes>
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>--add-reads=io.github.plyglass.impl=jdk.incubator.vector</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
