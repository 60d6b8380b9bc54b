<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="pieces" tilewidth="840" tileheight="780" tilecount="22" columns="0" objectalignment="center">
 <tile id="0" type="Wood" x="1116" y="1536" width="540" height="60">
  <properties><property name="frame" value="plank"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
 </tile>
 <tile id="1" type="Wood" x="546" y="1614" width="300" height="60">
  <properties><property name="frame" value="beam"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
 </tile>
 <tile id="2" type="Wood" x="1158" y="1614" width="180" height="60">
  <properties><property name="frame" value="slat"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
 </tile>
 <tile id="3" type="Timber" x="0" y="1680" width="840" height="60">
  <properties><property name="frame" value="lever"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
 </tile>
 <tile id="4" type="Wood" x="1350" y="1224" width="132" height="132">
  <properties><property name="frame" value="crate"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
 </tile>
 <tile id="5" type="Wood" x="1446" y="1008" width="384" height="168">
  <properties><property name="frame" value="roof"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
  <objectgroup><object id="1" x="192" y="84" ><polygon points="-192,84 0,-84 192,84"/></object></objectgroup>
 </tile>
 <tile id="6" type="Stone" x="1626" y="1224" width="132" height="132">
  <properties><property name="frame" value="block"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
 </tile>
 <tile id="7" type="Stone" x="1284" y="1398" width="300" height="84">
  <properties><property name="frame" value="pillar"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
 </tile>
 <tile id="8" type="Stone" x="0" y="1536" width="540" height="72">
  <properties><property name="frame" value="lintel"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
 </tile>
 <tile id="9" type="Glass" x="846" y="1680" width="300" height="60">
  <properties><property name="frame" value="pane"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
 </tile>
 <tile id="10" type="Glass" x="1902" y="1224" width="132" height="132">
  <properties><property name="frame" value="cube"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
 </tile>
 <tile id="11" type="Keg" x="1062" y="1224" width="132" height="144">
  <properties><property name="frame" value="keg"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
  <objectgroup><object id="1" x="66" y="72" ><polygon points="-45,-72 45,-72 63,0 45,72 -45,72 -63,0"/></object></objectgroup>
 </tile>
 <tile id="12" type="Weight" x="726" y="1008" width="192" height="192">
  <properties><property name="frame" value="boulder"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
  <objectgroup><object id="1" x="0" y="0" width="192" height="192"><ellipse/></object></objectgroup>
 </tile>
 <tile id="13" type="Weight" x="1770" y="0" width="240" height="252">
  <properties><property name="frame" value="bell"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
  <objectgroup><object id="1" x="120" y="126" ><polygon points="-42,-102 42,-102 78,-42 108,90 -108,90 -78,-42"/></object></objectgroup>
 </tile>
 <tile id="14" type="Clock" x="0" y="786" width="216" height="216">
  <properties><property name="frame" value="red"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
  <objectgroup><object id="1" x="36" y="36" width="144" height="144"><ellipse/></object></objectgroup>
 </tile>
 <tile id="15" type="Clock" x="666" y="786" width="216" height="216">
  <properties><property name="frame" value="violet"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
  <objectgroup><object id="1" x="36" y="36" width="144" height="144"><ellipse/></object></objectgroup>
 </tile>
 <tile id="16" type="Timber" x="390" y="1398" width="720" height="108">
  <properties><property name="frame" value="sail"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
  <objectgroup><object id="1" x="360" y="54" ><polygon points="-360,-15 90,-15 90,-51 360,-51 360,15 -90,15 -90,51 -360,51"/></object></objectgroup>
 </tile>
 <tile id="17" type="Ground" x="306" y="0" width="360" height="540">
  <properties><property name="frame" value="crag"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
 </tile>
 <tile id="18" type="Ground" x="0" y="1008" width="720" height="210">
  <properties><property name="frame" value="mound"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
 </tile>
 <tile id="19" type="Ground" x="1164" y="0" width="600" height="270">
  <properties><property name="frame" value="isle"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
  <objectgroup><object id="1" x="300" y="135" ><polygon points="-300,-135 300,-135 252,-18 132,42 12,132 -108,60 -240,0"/></object></objectgroup>
 </tile>
 <tile id="20" type="Ground" x="1122" y="1008" width="180" height="180">
  <properties><property name="frame" value="trestle"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
  <objectgroup><object id="1" x="90" y="90" ><polygon points="-90,90 0,-90 90,90"/></object></objectgroup>
 </tile>
 <tile id="21" type="Scenery" x="0" y="0" width="300" height="780">
  <properties><property name="frame" value="mill"/></properties>
  <image source="../art/things.svg" width="2040" height="1740"/>
 </tile>
</tileset>
