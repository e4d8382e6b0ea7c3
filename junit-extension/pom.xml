<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.coverwright</groupId>
    <artifactId>coverwright-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>coverwright-junit-extension</artifactId>
  <name>Coverwright JUnit extension</name>
  <description>Annotations, techniques, coverage, reports and the Jupiter adapter.</description>

  <dependencyManagement>
    <dependencies>
      <!-- Built against the oldest JUnit that it serves, so that no newer API slips in. -->
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>${junit.oldest}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-params</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>compile</scope>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>net.bytebuddy</groupId>
      <artifactId>byte-buddy</artifactId>
      <version>1.18.17</version>
    </dependency>
    <dependency>
      <groupId>net.bytebuddy</groupId>
      <artifactId>byte-buddy-agent</artifactId>
      <version>1.18.17</version>
    </dependency>

    <!-- Shaded into the jar. -->
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>9.11.1</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-tree</artifactId>
      <version>9.11.1</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.sat4j</groupId>
      <artifactId>org.ow2.sat4j.core</artifactId>
      <version>2.3.6</version>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
      <version>0.33.0</version>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-gfm-strikethrough</artifactId>
      <version>0.33.0</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.15.0</version>
      <exclusions>
        <exclusion>
          <groupId>com.google.errorprone</groupId>
          <artifactId>error_prone_annotations</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.samskivert</groupId>
      <artifactId>jmustache</artifactId>
      <version>1.16</version>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.4.0</version>
    </dependency>
    <dependency>
      <groupId>org.dhatim</groupId>
      <artifactId>fastexcel-reader</artifactId>
      <version>0.20.2</version>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-engine</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.sourceforge.plantuml</groupId>
      <artifactId>plantuml-mit</artifactId>
      <version>1.2025.10</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.hibernate.validator</groupId>
      <artifactId>hibernate-validator</artifactId>
      <version>8.0.2.Final</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>2.23.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jacoco</groupId>
      <artifactId>org.jacoco.agent</artifactId>
      <version>0.8.16</version>
      <classifier>runtime</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jacoco</groupId>
      <artifactId>org.jacoco.core</artifactId>
      <version>0.8.16</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.projectlombok</groupId>
      <artifactId>lombok</artifactId>
      <version>1.18.42</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.mockito</groupId>
      <artifactId>mockito-core</artifactId>
      <version>5.24.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.poi</groupId>
      <artifactId>poi-ooxml</artifactId>
      <version>5.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.logging.log4j</groupId>
      <artifactId>log4j-to-slf4j</artifactId>
      <version>2.24.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.camunda.bpm.extension.dmn.scala</groupId>
      <artifactId>dmn-engine</artifactId>
      <version>1.10.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>${project.build.directory}/page</directory>
        <targetPath>org/coverwright/internal/report</targetPath>
      </resource>
      <resource>
        <directory>..</directory>
        <targetPath>META-INF</targetPath>
        <includes>
          <include>LICENSE</include>
          <include>NOTICE</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <!-- The names of local variables would add a tenth to the jar. -->
              <debuglevel>lines,source</debuglevel>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <!-- Lombok is there for the programs that tests compile, and not for the tests. -->
              <proc>none</proc>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <excludePackageNames>org.coverwright.internal,org.coverwright.internal.*</excludePackageNames>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <skipTests>${skipLibraryTests}</skipTests>
          <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <minimizeJar>true</minimizeJar>
              <useDependencyReducedPomInJar>true</useDependencyReducedPomInJar>
              <artifactSet>
                <excludes>
                  <exclude>net.bytebuddy:*</exclude>
                  <exclude>org.assertj:*</exclude>
                </excludes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/versions/**</exclude>
                    <exclude>META-INF/proguard/**</exclude>
                    <exclude>META-INF/LICENSE.txt</exclude>
                    <exclude>META-INF/NOTICE.txt</exclude>
                    <!-- Aalto would become the XML parser of the code under test. -->
                    <exclude>META-INF/services/javax.xml.*</exclude>
                    <exclude>org/apache/commons/codec/**</exclude>
                    <exclude>about.html</exclude>
                    <exclude>sat4j.version</exclude>
                  </excludes>
                </filter>
                <filter>
                  <!-- Its licence would stand where ours belongs. NOTICE has its terms. -->
                  <artifact>de.siegmar:fastcsv</artifact>
                  <excludes>
                    <exclude>META-INF/LICENSE</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>org.codehaus.woodstox:stax2-api</artifact>
                  <excludes>
                    <exclude>META-INF/LICENSE</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>com.fasterxml:aalto-xml</artifact>
                  <excludes>
                    <exclude>META-INF/LICENSE</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <manifestEntries>
                    <Automatic-Module-Name>org.coverwright</Automatic-Module-Name>
                    <Main-Class>org.coverwright.internal.command.JarEntryPoint</Main-Class>
                    <Premain-Class>org.coverwright.internal.structure.probe.InstrumentationAgent</Premain-Class>
                    <Can-Retransform-Classes>true</Can-Retransform-Classes>
                  </manifestEntries>
                </transformer>
              </transformers>
              <relocations>
                <relocation>
                  <pattern>org.objectweb.asm</pattern>
                  <shadedPattern>org.coverwright.internal.shaded.asm</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.sat4j</pattern>
                  <shadedPattern>org.coverwright.internal.shaded.sat4j</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.commonmark</pattern>
                  <shadedPattern>org.coverwright.internal.shaded.commonmark</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.google.gson</pattern>
                  <shadedPattern>org.coverwright.internal.shaded.gson</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.samskivert.mustache</pattern>
                  <shadedPattern>org.coverwright.internal.shaded.mustache</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>de.siegmar.fastcsv</pattern>
                  <shadedPattern>org.coverwright.internal.shaded.fastcsv</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.dhatim.fastexcel</pattern>
                  <shadedPattern>org.coverwright.internal.shaded.fastexcel</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.apache.commons</pattern>
                  <shadedPattern>org.coverwright.internal.shaded.commons</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.fasterxml.aalto</pattern>
                  <shadedPattern>org.coverwright.internal.shaded.aalto</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.codehaus.stax2</pattern>
                  <shadedPattern>org.coverwright.internal.shaded.stax2</shadedPattern>
                </relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <dependencies>
          <dependency>
            <groupId>com.guardsquare</groupId>
            <artifactId>proguard-base</artifactId>
            <version>7.8.1</version>
          </dependency>
        </dependencies>
        <executions>
          <execution>
            <!-- Joins the report page's files and hashes its script, so that no test JVM has to. A JVM copies ASCII fastest. -->
            <id>page</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="page" location="${project.build.directory}/page"/>
                <concat destfile="${page}/page.css" encoding="UTF-8">
                  <filelist dir="src/main/page" files="page.css figures.css state-chart.css"/>
                  <filterchain>
                    <escapeunicode/>
                    <replacestring from="\u" to="\00"/>
                  </filterchain>
                </concat>
                <concat destfile="${page}/page.js" encoding="UTF-8">
                  <header>'use strict';</header>
                  <filelist dir="src/main/page" files="
                    dom.js text.js address.js packed.js grid.js results.js inspector.js method-panels.js matrix.js curve.js layout.js
                    diagram.js nested-layout.js zoom-frame.js walk-tracer.js state-chart.js figures.js paths.js steps.js failures.js
                    insight.js download.js method.js structure.js search.js overview.js views.js"/>
                  <filterchain>
                    <escapeunicode/>
                  </filterchain>
                </concat>
                <!-- A browser hashes the script after it has made all line ends alike. -->
                <fixcrlf srcdir="${page}" includes="page.js page.css" eol="lf" encoding="UTF-8"/>
                <checksum file="${page}/page.js" algorithm="SHA-256" forceoverwrite="true"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <!-- Shading drops whole classes only, which leaves the jar over 5 MB. ProGuard drops the libraries' unused methods too. -->
            <id>shrink</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="jar" location="${project.build.directory}/${project.build.finalName}.jar"/>
                <property name="work" location="${project.build.directory}/shrink"/>
                <delete dir="${work}"/>
                <!-- ProGuard must see the JDK's types, and not every JDK has the jmods that it could read. -->
                <exec executable="${java.home}/bin/jimage" failonerror="true">
                  <arg value="extract"/>
                  <arg value="--dir=${work}/jdk"/>
                  <arg value="--include=regex:/(java[.](base|compiler|instrument|logging|management|sql|xml)|jdk[.]compiler)/(javax?|org|com/sun/source)/.*"/>
                  <arg file="${java.home}/lib/modules"/>
                </exec>
                <pathconvert property="known" pathsep="'${path.separator}'">
                  <dirset dir="${work}/jdk" includes="j*"/>
                  <restrict>
                    <path refid="maven.compile.classpath"/>
                    <name regex="(junit-(jupiter|platform)|opentest4j|byte-buddy|assertj)[-.\w]*[.]jar$"/>
                  </restrict>
                </pathconvert>
                <move file="${jar}" tofile="${work}/shaded.jar"/>
                <macrodef name="proguard">
                  <attribute name="rules"/>
                  <sequential>
                    <java classname="proguard.ProGuard" classpathref="maven.plugin.classpath" fork="true" failonerror="true">
                      <jvmarg line="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Duser.language=en"/>
                      <sysproperty key="work" value="${work}"/>
                      <arg value="@@${project.basedir}/src/main/proguard/@{rules}"/>
                      <arg value="-libraryjars '${known}'"/>
                    </java>
                  </sequential>
                </macrodef>
                <proguard rules="shrink.pro"/>
                <proguard rules="strip.pro"/>
                <!-- Copied from jar to jar, our POM would keep a second time stamp, which depends on the zone. -->
                <unzip src="${work}/shaded.jar" dest="${work}/pom">
                  <patternset includes="META-INF/maven/org.coverwright/*/pom.xml"/>
                </unzip>
                <!-- The public classes stay as javac wrote them. Ant reads this form of time in the local zone and writes it so, which gives the same bytes everywhere. -->
                <zip destfile="${jar}" level="9" zip64Mode="never" filesonly="true" encoding="UTF-8" modificationtime="12/31/2026 12:00 PM">
                  <zipfileset src="${work}/shaded.jar" includes="META-INF/MANIFEST.MF"/>
                  <zipfileset src="${work}/shaded.jar" excludes="META-INF/MANIFEST.MF META-INF/maven/**/pom.xml **/internal/**"/>
                  <zipfileset dir="${work}/pom"/>
                  <zipfileset src="${work}/shrunk.jar" includes="**/internal/**" excludes="**/shaded/** **/package-info.class"/>
                  <zipfileset src="${work}/stripped.jar"/>
                </zip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
