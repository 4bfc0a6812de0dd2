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

  <artifactId>plyglass-api</artifactId>
  <name>Plyglass API</name>
  <description>The interfaces and immutable values of Plyglass.</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Fails the build on a change that would break a program written against the last release. -->
      <id>compatibility</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <version>0.27.0</version>
            <configuration>
              <oldVersion>
                <file>
                  <path>${project.basedir}/baseline/plyglass-api.jar</path>
                </file>
              </oldVersion>
              <parameter>
                <onlyModified>true</onlyModified>
                <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
                <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
                <excludes>
                  <exclude>io.github.plyglass.spi</exclude>
                </excludes>
              </parameter>
            </configuration>
            <executions>
              <execution>
                <id>for-callers</id>
                <goals>
                  <goal>cmp</goal>
                </goals>
                <configuration>
                  <parameter>
                    <overrideCompatibilityChangeParameters>
                      <overrideCompatibilityChangeParameter>
                        <compatibilityChange>METHOD_ADDED_TO_INTERFACE</compatibilityChange>
                        <binaryCompatible>true</binaryCompatible>
                        <sourceCompatible>true</sourceCompatible>
                        <semanticVersionLevel>MINOR</semanticVersionLevel>
                      </overrideCompatibilityChangeParameter>
                      <overrideCompatibilityChangeParameter>
                        <compatibilityChange>METHOD_ABSTRACT_NOW_DEFAULT</compatibilityChange>
                        <binaryCompatible>true</binaryCompatible>
                        <sourceCompatible>true</sourceCompatible>
                        <semanticVersionLevel>MINOR</semanticVersionLevel>
                      </overrideCompatibilityChangeParameter>
                    </overrideCompatibilityChangeParameters>
                  </parameter>
                </configuration>
              </execution>
              <execution>
                <!-- The interfaces that users may implement, which must not gain an abstract method. -->
                <id>for-implementers</id>
                <goals>
                  <goal>cmp</goal>
                </goals>
                <configuration>
                  <parameter>
                    <includes>
                      <include>io.github.plyglass.eval.Evaluator</include>
                      <include>io.github.plyglass.eval.TablebaseFile</include>
                      <include>io.github.plyglass.time.Clock</include>
                      <include>io.github.plyglass.time.TimeManager</include>
                      <include>io.github.plyglass.time.TimePlan</include>
                      <include>io.github.plyglass.search.Breakpoint</include>
                      <include>io.github.plyglass.search.SearchAlgorithm</include>
                      <include>io.github.plyglass.search.SearchListener</include>
                      <include>io.github.plyglass.play.AnalysisListener</include>
                      <include>io.github.plyglass.play.ReviewListener</include>
                      <include>io.github.plyglass.play.MatchListener</include>
                      <include>io.github.plyglass.play.SuiteListener</include>
                    </includes>
                  </parameter>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
