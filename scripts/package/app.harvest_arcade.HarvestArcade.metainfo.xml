<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.harvest_arcade.HarvestArcade</id>
  <name>Harvest Arcade</name>
  <name xml:lang="ru">Урожай</name>
  <summary>Three farmyard games for the whole family</summary>
  <summary xml:lang="ru">Три игры на ферме для всей семьи</summary>
  <description>
    <p>Gather the crop against the clock, outguess the farm's rivals at rock-paper-scissors, and learn tic-tac-toe with a coach.</p>
    <p xml:lang="ru">Собирайте урожай на время, обыгрывайте обитателей фермы в «Камень, ножницы, бумага» и учитесь играть в крестики-нолики с тренером.</p>
    <p>Play by keyboard, mouse, touch or gamepad. There are no advertisements or purchases, and the app never uses the network.</p>
    <p xml:lang="ru">Играть можно с клавиатуры, мышью, касаниями или геймпадом. Здесь нет рекламы и покупок, и приложение не выходит в сеть.</p>
  </description>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Harvest Arcade maintainers</developer_name>
  <url type="homepage">https://harvest-arcade.invalid</url>
  <launchable type="desktop-id">harvest-arcade.desktop</launchable>
  <provides>
    <binary>harvest-arcade</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases />
</component>
