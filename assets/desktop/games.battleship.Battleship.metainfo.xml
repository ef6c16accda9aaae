<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.battleship.Battleship</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Battleship contributors</developer_name>

  <name>Battleship</name>
  <name xml:lang="de">Schiffe versenken</name>
  <name xml:lang="es">Batalla naval</name>
  <name xml:lang="fr">Bataille navale</name>
  <name xml:lang="ru">Морской бой</name>
  <summary>Find the enemy fleet and sink it</summary>
  <summary xml:lang="de">Finde die feindliche Flotte und versenke sie</summary>
  <summary xml:lang="es">Encuentra la flota enemiga y húndela</summary>
  <summary xml:lang="fr">Trouvez la flotte ennemie et coulez-la</summary>
  <summary xml:lang="ru">Найдите вражеский флот и потопите его</summary>
  <description>
    <p>A naval duel in the Pacific of the 1940s. Play the plain game in two clicks, add weapons and islands, fight a campaign of twelve missions, play a friend on another machine, or watch a tournament of computers.</p>
    <p xml:lang="de">Ein Seegefecht im Pazifik der 1940er. Starte das klassische Spiel mit zwei Klicks, nimm Waffen und Inseln dazu, bestehe eine Kampagne mit zwölf Missionen, spiele übers Netz mit Freunden oder sieh einem Computerturnier zu.</p>
    <p xml:lang="es">Un duelo naval en el Pacífico de los años cuarenta. Empieza el juego clásico con dos clics, añade armas e islas, libra una campaña de doce misiones, juega en red con tus amigos o sigue un torneo entre máquinas.</p>
    <p xml:lang="fr">Un duel naval dans le Pacifique des années 1940. Lancez le jeu classique en deux clics, ajoutez des armes et des îles, menez une campagne de douze missions, jouez en réseau entre amis ou suivez un tournoi d’ordinateurs.</p>
    <p xml:lang="ru">Морская дуэль на Тихом океане 1940-х. Начните обычную игру в два щелчка, добавьте оружие и острова, пройдите кампанию из двенадцати миссий, сыграйте с другом по сети или посмотрите турнир компьютеров.</p>
  </description>

  <launchable type="desktop-id">battleship.desktop</launchable>
  <provides>
    <binary>battleship</binary>
  </provides>
  <requires>
    <display_length compare="ge">600</display_length>
  </requires>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
