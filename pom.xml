<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>pushingboxes</groupId>
  <artifactId>pushing-boxes</artifactId>
  <version>1.2.0</version>
  <name>Pushing Boxes</name>
  <description>An exact batch solver, checker and stress tester for UVa 589.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- A fixed time for the jar's entries makes the build reproducible. -->
    <project.build.outputTimestamp>2027-01-05T00:00:00Z</project.build.outputTimestamp>
    <javac.package>jdk.compiler/com.sun.tools.javac</javac.package>
    <!-- The last google-java-format that runs on JDK 17. -->
    <formatter.version>1.28.0</formatter.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>pushing-boxes</finalName>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- The submission command assembles its Main.java from these. -->
      <resource>
        <directory>src/main/java</directory>
        <includes>
          <include>pushingboxes/maze/*.java</include>
          <include>pushingboxes/format/AnswerFormatter.java</include>
          <include>pushingboxes/format/Sink.java</include>
          <include>pushingboxes/engine/*.java</include>
          <include>pushingboxes/submission/Main.java</include>
        </includes>
        <excludes>
          <exclude>**/package-info.java</exclude>
        </excludes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <!-- Error Prone needs the compiler's internals, which only a forked javac can open. -->
          <fork>true</fork>
          <showWarnings>true</showWarnings>
          <compilerArgs>
            <arg>-Xlint:all</arg>
            <arg>-Werror</arg>
            <!-- The default string concatenation costs about 15 ms at start-up. -->
            <arg>-XDstringConcat=inline</arg>
            <arg>-XDcompilePolicy=simple</arg>
            <arg>--should-stop=ifError=FLOW</arg>
            <arg>-Xplugin:ErrorProne</arg>
            <arg>-J--add-exports=${javac.package}.api=ALL-UNNAMED</arg>
            <arg>-J--add-exports=${javac.package}.file=ALL-UNNAMED</arg>
            <arg>-J--add-exports=${javac.package}.main=ALL-UNNAMED</arg>
            <arg>-J--add-exports=${javac.package}.model=ALL-UNNAMED</arg>
            <arg>-J--add-exports=${javac.package}.parser=ALL-UNNAMED</arg>
            <arg>-J--add-exports=${javac.package}.processing=ALL-UNNAMED</arg>
            <arg>-J--add-exports=${javac.package}.tree=ALL-UNNAMED</arg>
            <arg>-J--add-exports=${javac.package}.util=ALL-UNNAMED</arg>
            <arg>-J--add-opens=${javac.package}.code=ALL-UNNAMED</arg>
            <arg>-J--add-opens=${javac.package}.comp=ALL-UNNAMED</arg>
          </compilerArgs>
          <annotationProcessorPaths>
            <path>
              <groupId>com.google.errorprone</groupId>
              <artifactId>error_prone_core</artifactId>
              <!-- The last release that runs on JDK 17. -->
              <version>2.42.0</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
      <plugin>
        <!-- Puts picocli into the jar. The shade plugin would too, but it always compresses. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>unpack-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <excludes>META-INF/**,picocli/AutoComplete*</excludes>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
              <overWriteReleases>true</overWriteReleases>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <archive>
            <!-- Inflating classes costs about 3 ms of start-up. -->
            <compress>false</compress>
            <addMavenDescriptor>false</addMavenDescriptor>
            <manifest>
              <mainClass>pushingboxes.cli.Main</mainClass>
              <addDefaultEntries>false</addDefaultEntries>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <googleJavaFormat>
              <version>${formatter.version}</version>
            </googleJavaFormat>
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
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Spotless refuses the older formatter on JDK 25. -->
      <id>newer-jdk</id>
      <activation>
        <jdk>[21,)</jdk>
      </activation>
      <properties>
        <formatter.version>1.30.0</formatter.version>
      </properties>
    </profile>
  </profiles>
</project>
