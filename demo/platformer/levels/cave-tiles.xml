<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cave" tilewidth="16" tileheight="16" tilecount="72" columns="8">
 <image source="../art/cave.png" width="128" height="144"/>
 <tile id="20"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
 <tile id="22"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object></objectgroup></tile>
 <tile id="23"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,16 0,8 16,0 16,16"/></object></objectgroup></tile>
 <tile id="25" type="oneWay"><objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="5"></object></objectgroup></tile>
 <tile id="26" type="oneWay"><objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="5"></object></objectgroup></tile>
 <tile id="27" type="oneWay"><objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="5"></object></objectgroup></tile>
 <tile id="28"><objectgroup draworder="index"><object id="1" x="3" y="10" width="10" height="6"></object></objectgroup></tile>
 <tile id="32"><animation><frame tileid="32" duration="180"/><frame tileid="33" duration="180"/><frame tileid="34" duration="180"/><frame tileid="35" duration="180"/></animation></tile>
</tileset>
