<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cave" tilewidth="64" tileheight="64" tilecount="36" columns="6">
 <image source="cave.png" width="384" height="384"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="earth"/>
 <tile id="2" type="rock"/>
 <tile id="3" type="crystal"/>
 <tile id="4" type="exit"/>
 <tile id="5" type="player"/>
 <tile id="6" type="rock">
  <properties>
   <property name="rune" value="a"/>
  </properties>
 </tile>
 <tile id="7" type="rock">
  <properties>
   <property name="rune" value="b"/>
  </properties>
 </tile>
 <tile id="8" type="rock">
  <properties>
   <property name="rune" value="c"/>
  </properties>
 </tile>
 <tile id="9" type="rock">
  <properties>
   <property name="rune" value="d"/>
  </properties>
 </tile>
 <tile id="10" type="rock">
  <properties>
   <property name="rune" value="e"/>
  </properties>
 </tile>
 <tile id="11" type="rock">
  <properties>
   <property name="rune" value="f"/>
  </properties>
 </tile>
 <tile id="12" type="rock">
  <properties>
   <property name="mirror" type="bool" value="true"/>
   <property name="rune" value="a"/>
  </properties>
 </tile>
 <tile id="13" type="rock">
  <properties>
   <property name="mirror" type="bool" value="true"/>
   <property name="rune" value="b"/>
  </properties>
 </tile>
 <tile id="14" type="rock">
  <properties>
   <property name="mirror" type="bool" value="true"/>
   <property name="rune" value="c"/>
  </properties>
 </tile>
 <tile id="15" type="rock">
  <properties>
   <property name="mirror" type="bool" value="true"/>
   <property name="rune" value="d"/>
  </properties>
 </tile>
 <tile id="16" type="rock">
  <properties>
   <property name="mirror" type="bool" value="true"/>
   <property name="rune" value="e"/>
  </properties>
 </tile>
 <tile id="17" type="rock">
  <properties>
   <property name="mirror" type="bool" value="true"/>
   <property name="rune" value="f"/>
  </properties>
 </tile>
 <tile id="18" type="pumice">
  <properties>
   <property name="rune" value="a"/>
  </properties>
 </tile>
 <tile id="19" type="pumice">
  <properties>
   <property name="rune" value="b"/>
  </properties>
 </tile>
 <tile id="20" type="pumice">
  <properties>
   <property name="rune" value="c"/>
  </properties>
 </tile>
 <tile id="21" type="pumice">
  <properties>
   <property name="rune" value="d"/>
  </properties>
 </tile>
 <tile id="22" type="pumice">
  <properties>
   <property name="rune" value="e"/>
  </properties>
 </tile>
 <tile id="23" type="pumice">
  <properties>
   <property name="rune" value="f"/>
  </properties>
 </tile>
 <tile id="24" type="pumice">
  <properties>
   <property name="mirror" type="bool" value="true"/>
   <property name="rune" value="a"/>
  </properties>
 </tile>
 <tile id="25" type="pumice">
  <properties>
   <property name="mirror" type="bool" value="true"/>
   <property name="rune" value="b"/>
  </properties>
 </tile>
 <tile id="26" type="pumice">
  <properties>
   <property name="mirror" type="bool" value="true"/>
   <property name="rune" value="c"/>
  </properties>
 </tile>
 <tile id="27" type="pumice">
  <properties>
   <property name="mirror" type="bool" value="true"/>
   <property name="rune" value="d"/>
  </properties>
 </tile>
 <tile id="28" type="pumice">
  <properties>
   <property name="mirror" type="bool" value="true"/>
   <property name="rune" value="e"/>
  </properties>
 </tile>
 <tile id="29" type="pumice">
  <properties>
   <property name="mirror" type="bool" value="true"/>
   <property name="rune" value="f"/>
  </properties>
 </tile>
 <tile id="30" type="pumice"/>
</tileset>
