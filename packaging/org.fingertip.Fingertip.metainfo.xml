<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.fingertip.Fingertip</id>
  <name>Fingertip</name>
  <summary>Paint with your fingers, and check a touchscreen</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Fingertip is finger paint that a small child can use, with letters to trace and every stroke saved as it is made.
      It also shows whether a touchscreen works: how many fingers it follows, how often it reports, and where it is dead.
    </p>
  </description>
  <launchable type="desktop-id">fingertip.desktop</launchable>
  <provides>
    <binary>fingertip</binary>
  </provides>
  <supports>
    <control>touch</control>
    <control>tablet</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="2026-12-25"/>
  </releases>
</component>
