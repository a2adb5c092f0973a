<?xml version="1.0" encoding="UTF-8"?>
<!-- Builds target/UmlBridge_VERSION.jmdac against Modelio's own jars: mvn package -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>umlbridge</groupId>
  <artifactId>umlbridge-modelio</artifactId>
  <version>0.1.0</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>11</maven.compiler.release>
    <modelio.version>[5.4.1,5.5)</modelio.version>
  </properties>

  <repositories>
    <repository>
      <id>modelio</id>
      <url>https://repository.modelio.org</url>
    </repository>
  </repositories>

  <dependencies>
    <dependency>
      <groupId>org.modelio</groupId>
      <artifactId>MDAKit</artifactId>
      <version>${modelio.version}</version>
      <type>pom</type>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>..</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.10.1</version>
        <configuration>
          <includes>
            <include>core/src/**/*.java</include>
            <include>dialogs/src/**/*.java</include>
            <include>modelio/src/**/*.java</include>
          </includes>
          <createMissingPackageInfoClass>false</createMissingPackageInfoClass>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <copy todir="target/module/UmlBridge" overwrite="true" encoding="UTF-8">
                  <fileset dir="resources"/>
                  <filterchain>
                    <expandproperties/>
                  </filterchain>
                </copy>
                <jar destfile="target/module/UmlBridge/lib/umlbridge.jar" basedir="target/classes"/>
                <zip destfile="target/UmlBridge_${project.version}.jmdac" basedir="target/module"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
