<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd"
         child.project.url.inherit.append.path="false">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.coverwright</groupId>
  <artifactId>coverwright-parent</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>Coverwright</name>
  <description>Test design techniques for JUnit 5 and 6, with coverage of what really ran.</description>
  <url>${repository.url}</url>
  <inceptionYear>2026</inceptionYear>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <developers>
    <developer>
      <name>The Coverwright contributors</name>
    </developer>
  </developers>

  <scm child.scm.connection.inherit.append.path="false" child.scm.url.inherit.append.path="false">
    <connection>${repository.connection}</connection>
    <url>${repository.url}</url>
  </scm>

  <modules>
    <module>junit-extension</module>
    <module>test-engine</module>
    <module>examples</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-31T00:00:00Z</project.build.outputTimestamp>
    <maven.compiler.release>17</maven.compiler.release>
    <junit.oldest>5.10.5</junit.oldest>
    <junit.newest>6.1.3</junit.newest>
    <!-- Whoever publishes gives the repository's address: see the profile "published". -->
    <repository.url/>
    <repository.connection/>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <skipTests>false</skipTests>
    <skipLibraryTests>${skipTests}</skipLibraryTests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <compilerArgs>
              <!-- Linking each concatenation at its first use costs a test JVM more than it ever saves. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
          <configuration>
            <!-- Otherwise a second build would shade the jar that the first has shaded already. -->
            <forceCreation>true</forceCreation>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-source-plugin</artifactId>
          <version>3.4.0</version>
          <executions>
            <execution>
              <goals>
                <goal>jar-no-fork</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <version>3.12.0</version>
          <configuration>
            <doclint>all,-missing</doclint>
            <failOnWarnings>true</failOnWarnings>
            <quiet>true</quiet>
            <locale>en</locale>
            <bottom>Licensed under Apache-2.0.</bottom>
            <legacyMode>true</legacyMode>
            <detectOfflineLinks>false</detectOfflineLinks>
          </configuration>
          <executions>
            <execution>
              <goals>
                <goal>jar</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <!-- A published POM stands alone: no parent, no build and no test dependencies. -->
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>flatten-maven-plugin</artifactId>
          <version>1.8.0</version>
          <configuration>
            <flattenMode>ossrh</flattenMode>
          </configuration>
          <executions>
            <execution>
              <phase>prepare-package</phase>
              <goals>
                <goal>flatten</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- Format, lint, types, nullness and Javadoc. On unless -Dquick is given. -->
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <properties>
        <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
        <maven.javadoc.skip>false</maven.javadoc.skip>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xlint:all,-processing,-classfile,-serial</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:OnlyNullMarked=true -Xep:RequireExplicitNullMarking:ERROR -Xep:MissingSummary:OFF</arg>
                  </compilerArgs>
                  <annotationProcessorPaths>
                    <path>
                      <groupId>com.google.errorprone</groupId>
                      <artifactId>error_prone_core</artifactId>
                      <version>2.42.0</version>
                    </path>
                    <path>
                      <groupId>com.uber.nullaway</groupId>
                      <artifactId>nullaway</artifactId>
                      <version>0.14.4</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <includes>
                  <include>src/*/java/**/*.java</include>
                  <include>projects/*/src/*/java/**/*.java</include>
                </includes>
                <palantirJavaFormat>
                  <version>2.103.0</version>
                </palantirJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <version>3.6.0</version>
            <configuration>
              <configLocation>${maven.multiModuleProjectDirectory}/.mvn/checkstyle.xml</configLocation>
              <sourceDirectories>
                <sourceDirectory>${project.basedir}/src</sourceDirectory>
                <sourceDirectory>${project.basedir}/projects</sourceDirectory>
              </sourceDirectories>
              <excludes>**/module-info.java</excludes>
              <includeResources>false</includeResources>
              <includeTestResources>false</includeTestResources>
            </configuration>
            <dependencies>
              <dependency>
                <groupId>com.puppycrawl.tools</groupId>
                <artifactId>checkstyle</artifactId>
                <version>12.3.1</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Puts the address given by -Drepository.url=... into the POMs. -->
    <profile>
      <id>published</id>
      <activation>
        <property>
          <name>repository.url</name>
        </property>
      </activation>
      <properties>
        <repository.connection>scm:git:${repository.url}</repository.connection>
      </properties>
    </profile>

    <!-- Runs the examples without the library's own tests. -->
    <profile>
      <id>examples</id>
      <properties>
        <skipLibraryTests>true</skipLibraryTests>
      </properties>
    </profile>

    <!-- Builds an outside project against the installed jars, so it needs the install phase. -->
    <profile>
      <id>consumers</id>
      <modules>
        <module>examples/consumers</module>
      </modules>
    </profile>

    <!-- Real faults and mutation scores, which fetch old releases and PIT, and take minutes. -->
    <profile>
      <id>evidence</id>
      <modules>
        <module>examples/faults</module>
        <module>examples/effectiveness</module>
      </modules>
    </profile>

    <!-- The benchmarks bring the tools that they compare with, so they are built on request. -->
    <profile>
      <id>benchmarks</id>
      <modules>
        <module>examples/benchmarks</module>
        <module>examples/benchmarks/bugs</module>
      </modules>
    </profile>
  </profiles>
</project>
