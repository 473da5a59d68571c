<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AnswerText</name>
    <message>
        <source>Write the answer after [!ANSWER], such as 9.81 ± 0.05 m/s².</source>
        <translation>Écrivez la réponse après [!ANSWER], par exemple 9,81 ± 0,05 m/s².</translation>
    </message>
    <message>
        <source>The answer and its tolerance must have the same unit.</source>
        <translation>La réponse et sa tolérance doivent avoir la même unité.</translation>
    </message>
    <message>
        <source>%1, to within %2</source>
        <translation>%1, à %2 près</translation>
    </message>
    <message>
        <source>The size is right, and the sign is wrong.</source>
        <translation>La valeur absolue est juste, mais pas le signe.</translation>
    </message>
    <message>
        <source>The digits are right, and the power of ten is wrong. Check the units.</source>
        <translation>Les chiffres sont justes, mais pas la puissance de dix. Vérifiez les unités.</translation>
    </message>
</context>
<context>
    <name>ArchiveText</name>
    <message>
        <source>A lesson in one file holds at most %1 MB once unpacked, in %L2 files.</source>
        <translation>Une leçon en un seul fichier contient au plus %1 Mo une fois décompressée, en %L2 fichiers.</translation>
    </message>
    <message>
        <source>The archive is refused: %1 leads outside it.</source>
        <translation>L’archive est refusée&#xa0;: %1 mène hors de celle-ci.</translation>
    </message>
    <message>
        <source>This archive holds no lesson: it needs en.md or fr.md.</source>
        <translation>Cette archive ne contient aucune leçon&#xa0;: il lui faut fr.md ou en.md.</translation>
    </message>
    <message>
        <source>This archive holds several lessons. Unpack it, and open one of its folders.</source>
        <translation>Cette archive contient plusieurs leçons. Décompressez-la, puis ouvrez l’un de ses dossiers.</translation>
    </message>
    <message>
        <source>This archive has a password. Unpack it, and open its folder.</source>
        <translation>Cette archive a un mot de passe. Décompressez-la, puis ouvrez son dossier.</translation>
    </message>
    <message>
        <source>The archive is damaged at %1. Download or copy it again.</source>
        <translation>L’archive est endommagée au niveau de %1. Téléchargez-la ou copiez-la de nouveau.</translation>
    </message>
    <message>
        <source>This is not a zip archive, or it is damaged. Download or copy it again.</source>
        <translation>Ce n’est pas une archive zip, ou elle est endommagée. Téléchargez-la ou copiez-la de nouveau.</translation>
    </message>
    <message>
        <source>The archive cannot be made: %1.</source>
        <translation>Impossible de créer l’archive&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>BodyDialogText</name>
    <message>
        <source>Velocity along x</source>
        <translation>Vitesse selon x</translation>
    </message>
    <message>
        <source>Velocity along y</source>
        <translation>Vitesse selon y</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Vitesse angulaire</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Restitution e</source>
        <translation>Restitution e</translation>
    </message>
    <message>
        <source>Layer (0 meets all)</source>
        <translation>Couche (0 touche tout)</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Fixe</translation>
    </message>
    <message>
        <source>Coin: detects without pushing</source>
        <translation>Pièce&#xa0;: détecte sans repousser</translation>
    </message>
    <message>
        <source>Properties of %1</source>
        <translation>Propriétés de %1</translation>
    </message>
    <message>
        <source>Friction μ</source>
        <translation>Frottement μ</translation>
    </message>
</context>
<context>
    <name>BodyText</name>
    <message>
        <source>A polygon has at most %L1 vertices.</source>
        <translation>Un polygone a au plus %L1 sommets.</translation>
    </message>
    <message>
        <source>A polygon needs at least 3 vertices.</source>
        <translation>Un polygone doit avoir au moins 3 sommets.</translation>
    </message>
    <message>
        <source>The polygon has no area: its vertices are in line.</source>
        <translation>Le polygone est d’aire nulle&#xa0;: ses sommets sont alignés.</translation>
    </message>
    <message>
        <source>The sides of the polygon cross or touch each other. List its vertices in order around it.</source>
        <translation>Des côtés du polygone se croisent ou se touchent. Donnez ses sommets dans l’ordre, en en faisant le tour.</translation>
    </message>
    <message>
        <source>Unknown type %1.</source>
        <translation>Type %1 inconnu.</translation>
    </message>
    <message>
        <source>Two numbers are needed here, not %1. A decimal comma needs quotation marks: [&quot;0,5&quot;, 2].</source>
        <translation>Il faut ici deux nombres, et non %1. Une virgule décimale demande des guillemets&#xa0;: [&quot;0,5&quot;, 2].</translation>
    </message>
    <message>
        <source>Two numbers are needed here, as in [3, 2].</source>
        <translation>Il faut ici deux nombres, comme dans [3, 2].</translation>
    </message>
    <message>
        <source>The box has no area: both numbers of its size must be positive (at least %1).</source>
        <translation>Le rectangle est d’aire nulle&#xa0;: ses deux dimensions (size) doivent être positives (au moins %1).</translation>
    </message>
    <message>
        <source>The shape has no area: its radius must be positive (at least %1).</source>
        <translation>La forme est d’aire nulle&#xa0;: son rayon (radius) doit être positif (au moins %1).</translation>
    </message>
</context>
<context>
    <name>BounceText</name>
    <message>
        <source>There are too many bounces to follow: the curve stops there.</source>
        <translation>Les rebonds sont trop nombreux pour être suivis&#xa0;: la courbe s’arrête là.</translation>
    </message>
    <message>
        <source>%1: the curve leaves the chart.</source>
        <translation>%1&#xa0;: la courbe sort du graphique.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebond</translation>
    </message>
    <message>
        <source>Peak (m)</source>
        <translation>Sommet (m)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>At this step</source>
        <translation>À ce pas</translation>
    </message>
    <message>
        <source>bounces</source>
        <translation>rebonds</translation>
    </message>
    <message>
        <source>%1: the motion can no longer be followed.</source>
        <translation>%1&#xa0;: le mouvement ne peut plus être suivi.</translation>
    </message>
    <message>
        <source>%1: the ball stopped bouncing at t = %2.</source>
        <translation>%1&#xa0;: la balle a cessé de rebondir à t = %2.</translation>
    </message>
    <message>
        <source>%1: the ball is %2 deep in the ground.</source>
        <translation>%1&#xa0;: la balle est enfoncée de %2 dans le sol.</translation>
    </message>
    <message>
        <source>%1: the ball is %2 above the ground.</source>
        <translation>%1&#xa0;: la balle est à %2 du sol.</translation>
    </message>
    <message>
        <source>%1: %2 bounces so far, and it has not stopped.</source>
        <translation>%1&#xa0;: déjà %2 rebonds, et la balle ne s’est pas arrêtée.</translation>
    </message>
    <message>
        <source>%1: peak %2 reached %3.</source>
        <translation>%1&#xa0;: le sommet n° %2 a atteint %3.</translation>
    </message>
    <message>
        <source>The forces change the velocity to %1.</source>
        <translation>Sous l’effet des forces, la vitesse devient %1.</translation>
    </message>
    <message>
        <source>The ball moves on for %1.</source>
        <translation>La balle avance pendant %1.</translation>
    </message>
    <message>
        <source>It is found %1 inside the surface: the impact has already happened.</source>
        <translation>On la trouve enfoncée de %1&#xa0;: le choc a déjà eu lieu.</translation>
    </message>
    <message>
        <source>It is pushed back out by %1, with its velocity unchanged.</source>
        <translation>On la ressort de %1, sans changer sa vitesse.</translation>
    </message>
    <message>
        <source>It meets nothing in the next %1.</source>
        <translation>Elle ne rencontre rien pendant %1.</translation>
    </message>
    <message>
        <source>The next impact is due in %1, before the step ends.</source>
        <translation>Le prochain choc aura lieu dans %1, avant la fin du pas.</translation>
    </message>
    <message>
        <source>Friction will end its slide in %1.</source>
        <translation>Le frottement arrêtera sa glissade dans %1.</translation>
    </message>
    <message>
        <source>It will leave the paddle in %1.</source>
        <translation>Elle quittera la raquette dans %1.</translation>
    </message>
    <message>
        <source>before</source>
        <translation>avant</translation>
    </message>
    <message>
        <source>after</source>
        <translation>après</translation>
    </message>
    <message>
        <source>The ball does not fit between the walls. Raise width or lower radius.</source>
        <translation>La balle ne tient pas entre les murs. Augmentez la largeur (width) ou réduisez le rayon (radius).</translation>
    </message>
    <message>
        <source>The ball would start inside a wall or the slope. Change x0 or height.</source>
        <translation>La balle partirait de l’intérieur d’un mur ou de la pente. Changez x0 ou la hauteur (height).</translation>
    </message>
    <message>
        <source>A plain drop</source>
        <translation>Un simple lâcher</translation>
    </message>
    <message>
        <source>The tutorial ball</source>
        <translation>La balle des tutoriels</translation>
    </message>
    <message>
        <source>No loss of energy</source>
        <translation>Sans perte d’énergie</translation>
    </message>
    <message>
        <source>A slope, with friction</source>
        <translation>Une pente, avec frottement</translation>
    </message>
    <message>
        <source>A moving paddle</source>
        <translation>Une raquette en mouvement</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Sommets</translation>
    </message>
    <message>
        <source>Separate and bounce</source>
        <translation>Dégager et rebondir</translation>
    </message>
    <message>
        <source>Separate and stop</source>
        <translation>Dégager et arrêter</translation>
    </message>
    <message>
        <source>Bounce, no separation</source>
        <translation>Rebondir sans dégager</translation>
    </message>
    <message>
        <source>The bouncing ball</source>
        <translation>La balle qui rebondit</translation>
    </message>
    <message>
        <source>Drop a ball, and see what a game gets wrong at the ground.</source>
        <translation>Lâchez une balle, et voyez où un jeu se trompe au contact du sol.</translation>
    </message>
    <message>
        <source>Restitution e</source>
        <translation>Restitution e</translation>
    </message>
    <message>
        <source>Time step h</source>
        <translation>Pas de temps h</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Méthodes</translation>
    </message>
    <message>
        <source>Code shown</source>
        <translation>Code affiché</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Rest threshold</source>
        <translation>Seuil de repos</translation>
    </message>
    <message>
        <source>Gravity g</source>
        <translation>Pesanteur g</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Initial x</source>
        <translation>x initial</translation>
    </message>
    <message>
        <source>Initial vx</source>
        <translation>vx initiale</translation>
    </message>
    <message>
        <source>Initial vy</source>
        <translation>vy initiale</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>Foot of the slope</source>
        <translation>Pied de la pente</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Raquette</translation>
    </message>
    <message>
        <source>Paddle speed</source>
        <translation>Sa vitesse</translation>
    </message>
    <message>
        <source>Paddle stroke</source>
        <translation>Sa course</translation>
    </message>
    <message>
        <source>Paddle width</source>
        <translation>Sa largeur</translation>
    </message>
    <message>
        <source>Paddle x</source>
        <translation>x raquette</translation>
    </message>
    <message>
        <source>Paddle y</source>
        <translation>y raquette</translation>
    </message>
    <message>
        <source>Draw as time goes</source>
        <translation>Tracer au fil du temps</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Mètres</translation>
    </message>
    <message>
        <source>Pixels, y down</source>
        <translation>Pixels, y vers le bas</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Screen height</source>
        <translation>Haut de l’écran</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Solution exacte</translation>
    </message>
    <message>
        <source>Naive</source>
        <translation>Méthode naïve</translation>
    </message>
    <message>
        <source>Time of impact</source>
        <translation>Instant du choc</translation>
    </message>
    <message>
        <source>Height (m)</source>
        <translation>Hauteur (m)</translation>
    </message>
    <message>
        <source>Velocity %1 (m/s)</source>
        <translation>Vitesse %1 (m/s)</translation>
    </message>
    <message>
        <source>Energy (J/kg)</source>
        <translation>Énergie (J/kg)</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normale</translation>
    </message>
    <message>
        <source>On the normal, %1 becomes %2.</source>
        <translation>Selon la normale, %1 devient %2.</translation>
    </message>
    <message>
        <source>Along the surface, %1 is kept.</source>
        <translation>Le long de la surface, la vitesse reste de %1.</translation>
    </message>
    <message>
        <source>Along the surface, %1 becomes %2.</source>
        <translation>Le long de la surface, %1 devient %2.</translation>
    </message>
    <message>
        <source>Friction μ</source>
        <translation>Frottement μ</translation>
    </message>
    <message>
        <source>Drag k</source>
        <translation>Frottement de l’air k</translation>
    </message>
</context>
<context>
    <name>BoxText</name>
    <message>
        <source>Axis</source>
        <translation>Axe</translation>
    </message>
    <message>
        <source>penetration</source>
        <translation>pénétration</translation>
    </message>
    <message>
        <source>Four inequalities</source>
        <translation>Quatre inégalités</translation>
    </message>
    <message>
        <source>Centres and half-sizes</source>
        <translation>Centres et demi-tailles</translation>
    </message>
    <message>
        <source>&lt;  (touching is a miss)</source>
        <translation>&lt;  (toucher ne compte pas)</translation>
    </message>
    <message>
        <source>≤  (touching is a hit)</source>
        <translation>≤  (toucher compte)</translation>
    </message>
    <message>
        <source>Aligned boxes</source>
        <translation>Boîtes alignées</translation>
    </message>
    <message>
        <source>Four inequalities, and one false is enough.</source>
        <translation>Quatre inégalités, et une seule fausse suffit.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>Player and wall</source>
        <translation>Joueur et mur</translation>
    </message>
    <message>
        <source>Player and coin</source>
        <translation>Joueur et pièce</translation>
    </message>
    <message>
        <source>Just touching</source>
        <translation>Simple contact</translation>
    </message>
    <message>
        <source>gap: %1</source>
        <translation>écart&#xa0;: %1</translation>
    </message>
    <message>
        <source>penetration: %1</source>
        <translation>pénétration&#xa0;: %1</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>contact</translation>
    </message>
    <message>
        <source>true</source>
        <translation>vrai</translation>
    </message>
    <message>
        <source>false</source>
        <translation>faux</translation>
    </message>
    <message>
        <source>left</source>
        <translation>gauche</translation>
    </message>
    <message>
        <source>top</source>
        <translation>haut</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>bas</translation>
    </message>
    <message>
        <source>right</source>
        <translation>droit</translation>
    </message>
    <message>
        <source>The %1 edge of %2 against the %3 edge of %4: %5 is true.</source>
        <translation>Bord %1 de %2 contre bord %3 de %4&#xa0;: %5 est vrai.</translation>
    </message>
    <message>
        <source>The %1 edge of %2 against the %3 edge of %4: %5 is false.</source>
        <translation>Bord %1 de %2 contre bord %3 de %4&#xa0;: %5 est faux.</translation>
    </message>
    <message>
        <source>inequality %1 of 4</source>
        <translation>inégalité %1 sur 4</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>verdict</translation>
    </message>
    <message>
        <source>The boxes only touch. With ≤, that counts as a collision.</source>
        <translation>Les boîtes se touchent seulement. Avec ≤, cela compte comme une collision.</translation>
    </message>
    <message>
        <source>The boxes only touch. With &lt;, that does not count as a collision.</source>
        <translation>Les boîtes se touchent seulement. Avec &lt;, cela ne compte pas comme une collision.</translation>
    </message>
    <message>
        <source>One false inequality is enough: the boxes are apart.</source>
        <translation>Une seule inégalité fausse suffit&#xa0;: les boîtes sont séparées.</translation>
    </message>
    <message>
        <source>All four inequalities are true: the boxes overlap.</source>
        <translation>Les quatre inégalités sont vraies&#xa0;: les boîtes se recouvrent.</translation>
    </message>
    <message>
        <source>All four are true: the boxes overlap, though the shapes inside them do not.</source>
        <translation>Les quatre sont vraies&#xa0;: les boîtes se recouvrent, mais pas les formes qu’elles contiennent.</translation>
    </message>
    <message>
        <source>On each axis</source>
        <translation>Sur chaque axe</translation>
    </message>
    <message>
        <source>half-sizes added</source>
        <translation>somme des demi-tailles</translation>
    </message>
    <message>
        <source>From one centre to the other: %1 along x and %2 along y.</source>
        <translation>D’un centre à l’autre&#xa0;: %1 selon x et %2 selon y.</translation>
    </message>
    <message>
        <source>The half-widths add up to %1, and the half-heights to %2.</source>
        <translation>La somme des demi-largeurs vaut %1, et celle des demi-hauteurs %2.</translation>
    </message>
    <message>
        <source>Along %1: %2. A negative penetration is a gap.</source>
        <translation>Selon %1&#xa0;: %2. Une pénétration négative est un écart.</translation>
    </message>
    <message>
        <source>Along %1, the penetration is %2.</source>
        <translation>Selon %1, la pénétration vaut %2.</translation>
    </message>
    <message>
        <source>The smaller penetration is zero: the boxes touch.</source>
        <translation>La plus petite pénétration est nulle&#xa0;: les boîtes se touchent.</translation>
    </message>
    <message>
        <source>The smaller penetration is negative: the boxes are apart.</source>
        <translation>La plus petite pénétration est négative&#xa0;: les boîtes sont séparées.</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>vers la droite</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>vers le haut</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>vers la gauche</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>vers le bas</translation>
    </message>
    <message>
        <source>The smaller penetration is the way out: %1 must move %2 %3.</source>
        <translation>La plus petite pénétration indique la sortie&#xa0;: %1 doit se déplacer de %2 %3.</translation>
    </message>
</context>
<context>
    <name>BroadText</name>
    <message>
        <source>Pairs tested</source>
        <translation>Paires testées</translation>
    </message>
    <message>
        <source>Pairs found</source>
        <translation>Paires trouvées</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>tested</source>
        <translation>testées</translation>
    </message>
    <message>
        <source>found</source>
        <translation>trouvées</translation>
    </message>
    <message>
        <source>Layers that meet</source>
        <translation>Couches en collision</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Couche %1</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Uniforme</translation>
    </message>
    <message>
        <source>Clustered</source>
        <translation>En amas</translation>
    </message>
    <message>
        <source>Lined up</source>
        <translation>En file</translation>
    </message>
    <message>
        <source>Mixed sizes</source>
        <translation>Tailles mêlées</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 avec %2</translation>
    </message>
    <message>
        <source>Growth with n</source>
        <translation>Croissance avec n</translation>
    </message>
    <message>
        <source>The broad phase</source>
        <translation>La phase large</translation>
    </message>
    <message>
        <source>Find the few pairs worth testing among thousands.</source>
        <translation>Trouvez, parmi des milliers, les rares paires à tester.</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Foule</translation>
    </message>
    <message>
        <source>Cell (0: automatic)</source>
        <translation>Case (0&#xa0;: auto)</translation>
    </message>
    <message>
        <source>Bodies in a leaf</source>
        <translation>Corps par feuille</translation>
    </message>
    <message>
        <source>Layers in use</source>
        <translation>Couches utilisées</translation>
    </message>
    <message>
        <source>Draw the structure</source>
        <translation>Dessiner la structure</translation>
    </message>
    <message>
        <source>Draw the tested pairs</source>
        <translation>Dessiner les paires testées</translation>
    </message>
    <message>
        <source>Body picked out</source>
        <translation>Corps désigné</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Twelve bodies to drag</source>
        <translation>Douze corps à déplacer</translation>
    </message>
    <message>
        <source>Ten thousand, moving</source>
        <translation>Dix mille, en mouvement</translation>
    </message>
    <message>
        <source>Brute force</source>
        <translation>Force brute</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Quadtree</source>
        <translation>Quadtree</translation>
    </message>
    <message>
        <source>BSP tree</source>
        <translation>Arbre BSP</translation>
    </message>
    <message>
        <source>Sweep and prune</source>
        <translation>Tri et balayage</translation>
    </message>
    <message>
        <source>%1 and %2 are on layers that ignore each other: no test.</source>
        <translation>%1 et %2 sont sur des couches qui s’ignorent&#xa0;: pas de test.</translation>
    </message>
    <message>
        <source>Test %1: the boxes of %2 and %3 meet. The pair is kept.</source>
        <translation>Test %1&#xa0;: les boîtes de %2 et de %3 se rencontrent. La paire est retenue.</translation>
    </message>
    <message>
        <source>Test %1: the boxes of %2 and %3 are apart.</source>
        <translation>Test %1&#xa0;: les boîtes de %2 et de %3 sont séparées.</translation>
    </message>
    <message>
        <source>Body %1 is listed in every cell that its box covers.</source>
        <translation>Le corps %1 est inscrit dans chaque case que couvre sa boîte.</translation>
    </message>
    <message>
        <source>Body %1 covers too many cells: it will be tested against all the others.</source>
        <translation>Le corps %1 couvre trop de cases&#xa0;: il sera testé contre tous les autres.</translation>
    </message>
    <message>
        <source>Bodies wholly in this region: %1. That is few enough to test them as they are.</source>
        <translation>Corps entièrement dans cette région&#xa0;: %1. C’est assez peu pour les tester directement.</translation>
    </message>
    <message>
        <source>Bodies wholly in this region: %1. That is too many, so it is cut.</source>
        <translation>Corps entièrement dans cette région&#xa0;: %1. C’est trop&#xa0;: on la découpe.</translation>
    </message>
    <message>
        <source>The cut goes through no body: each moves down into its part.</source>
        <translation>La découpe ne traverse aucun corps&#xa0;: chacun descend dans sa partie.</translation>
    </message>
    <message>
        <source>Bodies on the cut: %1. They stay here, and will meet those of the parts that they reach.</source>
        <translation>Corps sur la découpe&#xa0;: %1. Ils restent ici, et seront testés contre ceux des parties qu’ils atteignent.</translation>
    </message>
    <message>
        <source>The bodies are sorted by the left ends of their projections on x.</source>
        <translation>Les corps sont triés selon l’extrémité gauche de leur projection sur x.</translation>
    </message>
    <message>
        <source>The sweep reaches body %1. Projections still open there: %2.</source>
        <translation>Le balayage atteint le corps %1. Projections encore ouvertes à cet endroit&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: stopped after %2 tests. That is far too many for one frame.</source>
        <translation>%1&#xa0;: arrêt après %2 tests. C’est beaucoup trop pour une seule image.</translation>
    </message>
    <message>
        <source>%1, with n = %2. Pairs tested: %3 out of %4. Pairs found: %5.</source>
        <translation>%1, avec n&#xa0;=&#xa0;%2. Paires testées&#xa0;: %3 sur %4. Paires trouvées&#xa0;: %5.</translation>
    </message>
    <message>
        <source>%1: body %2 is tested against %3 of the %4 others.</source>
        <translation>%1&#xa0;: le corps %2 est testé contre %3 des %4 autres.</translation>
    </message>
    <message>
        <source>At t = 0</source>
        <translation>À t = 0</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Comptage en cours…</translation>
    </message>
    <message>
        <source>Bodies n</source>
        <translation>Nombre de corps n</translation>
    </message>
    <message>
        <source>The bodies move</source>
        <translation>Les corps bougent</translation>
    </message>
</context>
<context>
    <name>ChallengeText</name>
    <message>
        <source>The scene on show already meets the goal.</source>
        <translation>La scène affichée atteint déjà l’objectif.</translation>
    </message>
    <message>
        <source>The goal cannot be read.</source>
        <translation>L’objectif est illisible.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>Drag B until the shapes overlap.</source>
        <translation>Déplacez B jusqu’à ce que les formes se chevauchent.</translation>
    </message>
    <message>
        <source>A condition, such as 1 &lt; t &lt; 2</source>
        <translation>Une condition, comme 1 &lt; t &lt; 2</translation>
    </message>
    <message>
        <source>It is met when</source>
        <translation>Il est réussi quand</translation>
    </message>
    <message>
        <source>The goal is not met yet, as it should be when the step opens.</source>
        <translation>L’objectif n’est pas encore atteint, comme il se doit à l’ouverture de l’étape.</translation>
    </message>
    <message>
        <source>The student must</source>
        <translation>Consigne</translation>
    </message>
</context>
<context>
    <name>ChartText</name>
    <message>
        <source>Time t (s)</source>
        <translation>Temps t (s)</translation>
    </message>
    <message>
        <source>The axis %1 is logarithmic, so its range must be positive.</source>
        <translation>L’axe %1 est logarithmique&#xa0;: ses bornes doivent être strictement positives.</translation>
    </message>
    <message>
        <source>Kept runs and measurements, as Rebond drew them.</source>
        <translation>Courbes gardées et mesures, telles que Rebond les a tracées.</translation>
    </message>
</context>
<context>
    <name>CheckText</name>
    <message>
        <source>A built-in lesson needs both en.md and fr.md.</source>
        <translation>Une leçon intégrée doit avoir à la fois en.md et fr.md.</translation>
    </message>
    <message>
        <source>The lesson has no title. Start the file with a line such as “# Title”.</source>
        <translation>La leçon n’a pas de titre. Commencez le fichier par une ligne comme «&#xa0;# Titre&#xa0;».</translation>
    </message>
    <message>
        <source>This step has no title.</source>
        <translation>Cette étape n’a pas de titre.</translation>
    </message>
    <message>
        <source>This question has no right answer. Mark one with [x].</source>
        <translation>Cette question n’a pas de bonne réponse. Cochez-en une avec [x].</translation>
    </message>
    <message>
        <source>The goal is already met when the step opens.</source>
        <translation>L’objectif est déjà atteint à l’ouverture de l’étape.</translation>
    </message>
    <message>
        <source>Bad TeX in %1: %2</source>
        <translation>TeX incorrect dans %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Unknown value %1.</source>
        <translation>Valeur %1 inconnue.</translation>
    </message>
    <message>
        <source>The languages differ: step %1 has another scene in en.md, at line %2.</source>
        <translation>Les langues diffèrent&#xa0;: l’étape %1 a une autre scène dans en.md, à la ligne %2.</translation>
    </message>
    <message>
        <source>The languages differ: step %1 has other questions or right answers in en.md, at line %2.</source>
        <translation>Les langues diffèrent&#xa0;: l’étape %1 a d’autres questions ou d’autres bonnes réponses dans en.md, à la ligne %2.</translation>
    </message>
    <message>
        <source>The languages differ in their number of steps: %1 in fr.md and %2 in en.md.</source>
        <translation>Les langues diffèrent par leur nombre d’étapes&#xa0;: %1 dans fr.md et %2 dans en.md.</translation>
    </message>
    <message>
        <source>This solution misses the goal %1.</source>
        <translation>Cette solution n’atteint pas l’objectif %1.</translation>
    </message>
    <message>
        <source>This challenge has no solution. Put [then](file.json) under it.</source>
        <translation>Ce défi n’a pas de solution. Ajoutez [then](fichier.json) en dessous.</translation>
    </message>
    <message>
        <source>%1 is drawn, and the statement does not give it. Write {{%2}} there.</source>
        <translation>La valeur %1 est tirée au sort, et l’énoncé ne la donne pas. Écrivez-y {{%2}}.</translation>
    </message>
    <message>
        <source>This mistake gives nearly the right answer. Tighten the tolerance.</source>
        <translation>Cette erreur donne presque la bonne réponse. Resserrez la tolérance.</translation>
    </message>
    <message>
        <source>Students would see %1. A quotation may start with [!MORE], [!TEACHER], [!SOLUTION], [!ANSWER], [!MISTAKE], [!FEEDBACK], [!SCREEN] or [!PAPER].</source>
        <translation>Les élèves verraient %1. Une citation peut commencer par [!MORE], [!TEACHER], [!SOLUTION], [!ANSWER], [!MISTAKE], [!FEEDBACK], [!SCREEN] ou [!PAPER].</translation>
    </message>
</context>
<context>
    <name>CircleText</name>
    <message>
        <source>The centre projects on the line of the core at u = %1. The core runs from 0 to 1.</source>
        <translation>Le centre se projette sur la droite du segment central en u&#xa0;=&#xa0;%1. Le segment va de 0 à 1.</translation>
    </message>
    <message>
        <source>This side comes within %1 of the centre. The best so far is %2.</source>
        <translation>Ce côté passe à %1 du centre. Le meilleur jusqu’ici est à %2.</translation>
    </message>
    <message>
        <source>The nearest point is %1. What is left is a test between two circles.</source>
        <translation>Le point le plus proche est %1. Il ne reste qu’un test entre deux cercles.</translation>
    </message>
    <message>
        <source>The sides of the right triangle are dx = %1 and dy = %2.</source>
        <translation>Les côtés du triangle rectangle sont dx&#xa0;=&#xa0;%1 et dy&#xa0;=&#xa0;%2.</translation>
    </message>
    <message>
        <source>By Pythagoras, the squared distance is %1.</source>
        <translation>D’après Pythagore, le carré de la distance vaut %1.</translation>
    </message>
    <message>
        <source>The radii add up to %1.</source>
        <translation>La somme des rayons vaut %1.</translation>
    </message>
    <message>
        <source>Compare the squares, with no root: %1.</source>
        <translation>On compare les carrés, sans racine&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The centre lies on the core of the other shape, or inside: this distance of zero cannot tell how deep.</source>
        <translation>Le centre est sur le noyau de l’autre forme, ou dedans&#xa0;: cette distance nulle ne donne pas la profondeur.</translation>
    </message>
    <message>
        <source>Only now is the root needed. The depth is %1.</source>
        <translation>C’est seulement maintenant qu’il faut la racine. La profondeur vaut %1.</translation>
    </message>
    <message>
        <source>The distance equals the sum of the radii: the shapes touch.</source>
        <translation>La distance est égale à la somme des rayons&#xa0;: les formes se touchent.</translation>
    </message>
    <message>
        <source>The distance is more than the sum of the radii: the shapes are %1 apart.</source>
        <translation>La distance dépasse la somme des rayons&#xa0;: les formes sont séparées de %1.</translation>
    </message>
    <message>
        <source>The shapes overlap. One is concave, so its nearest point may not show the way out.</source>
        <translation>Les formes se recouvrent. L’une est concave&#xa0;: son point le plus proche n’indique pas toujours la sortie.</translation>
    </message>
    <message>
        <source>The separating axes take over: %1 must move by %2 along %3.</source>
        <translation>Les axes séparateurs prennent le relais&#xa0;: %1 doit se déplacer de %2 selon %3.</translation>
    </message>
    <message>
        <source>The shapes overlap: %1 must move by %2 along the normal %3.</source>
        <translation>Les formes se recouvrent&#xa0;: %1 doit se déplacer de %2 selon la normale %3.</translation>
    </message>
    <message>
        <source>nearest point</source>
        <translation>point le plus proche</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Carrés</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Cercles</translation>
    </message>
    <message>
        <source>One distance against the sum of two radii.</source>
        <translation>Une distance, comparée à la somme de deux rayons.</translation>
    </message>
    <message>
        <source>Show the wrong test too</source>
        <translation>Montrer aussi le test faux</translation>
    </message>
    <message>
        <source>Two that overlap, in pixels</source>
        <translation>Deux qui se recouvrent, en pixels</translation>
    </message>
    <message>
        <source>Two far apart, in pixels</source>
        <translation>Deux éloignés, en pixels</translation>
    </message>
    <message>
        <source>Circle and box</source>
        <translation>Cercle et boîte</translation>
    </message>
    <message>
        <source>Circle and capsule</source>
        <translation>Cercle et capsule</translation>
    </message>
    <message>
        <source>In this lab, one of the first two bodies must be a circle.</source>
        <translation>Dans ce labo, l’un des deux premiers corps doit être un cercle.</translation>
    </message>
    <message>
        <source>Along the box’s width: if the centre lies beyond a side, the point is brought back to that side.</source>
        <translation>Dans le sens de la largeur&#xa0;: si le centre dépasse un côté de la boîte, le point est ramené sur ce côté.</translation>
    </message>
    <message>
        <source>The same along its height gives the point of the box that is nearest to the centre: %1.</source>
        <translation>De même en hauteur, ce qui donne le point de la boîte le plus proche du centre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>juste&#xa0;: %1</translation>
    </message>
    <message>
        <source>wrong: %1</source>
        <translation>faux&#xa0;: %1</translation>
    </message>
    <message>
        <source>gap: %1</source>
        <translation>écart&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ClosingText</name>
    <message>
        <source>Next: %1 · %2</source>
        <translation>À suivre&#xa0;: %1 · %2</translation>
    </message>
</context>
<context>
    <name>CodeLinks</name>
    <message>
        <source>No task or program is named %1. “rebond list” has the tasks.</source>
        <translation>Aucune tâche ni aucun programme ne s’appelle %1. «&#xa0;rebond list&#xa0;» donne les tâches.</translation>
    </message>
</context>
<context>
    <name>CodeText</name>
    <message>
        <source>Here your code returns %1, which is right.</source>
        <translation>Ici, votre code renvoie %1&#xa0;: c’est juste.</translation>
    </message>
    <message>
        <source>Here your code returns %1. The answer is %2.</source>
        <translation>Ici, votre code renvoie %1. La réponse est %2.</translation>
    </message>
    <message>
        <source>Unknown task %1.</source>
        <translation>Tâche inconnue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no sandbox here, since bubblewrap is missing or does not work. Python and C++ code can reach your files and the network: run only code that you trust.</source>
        <translation>Il n’y a pas de bac à sable ici, car bubblewrap manque ou ne fonctionne pas. Le code Python et C++ peut atteindre vos fichiers et le réseau&#xa0;: n’exécutez que du code de confiance.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>The failing case, with your code&apos;s answer</source>
        <translation>Le cas qui échoue, avec la réponse de votre code</translation>
    </message>
    <message>
        <source>Your code returns %1</source>
        <translation>Votre code renvoie %1</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>La réponse est %1</translation>
    </message>
    <message>
        <source>Wrong answer: %1</source>
        <translation>Réponse fausse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Every case passes.</source>
        <translation>Tous les cas sont réussis.</translation>
    </message>
    <message>
        <source>Groups passed: %1 of %2</source>
        <translation>Groupes réussis&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>The simplest failure found: %1</source>
        <translation>L’échec le plus simple trouvé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your program printed</source>
        <translation>Votre programme a affiché</translation>
    </message>
    <message>
        <source>End a report&apos;s name with .csv, .json or .html.</source>
        <translation>Terminez le nom d’un rapport par .csv, .json ou .html.</translation>
    </message>
    <message>
        <source>The file&apos;s name must end with .py, .js or .cpp.</source>
        <translation>Le nom du fichier doit se terminer par .py, .js ou .cpp.</translation>
    </message>
    <message>
        <source>Not tried, since the program had been stopped twice.</source>
        <translation>Non essayé, car le programme avait déjà été arrêté deux fois.</translation>
    </message>
    <message>
        <source>This folder holds no .py, .js or .cpp file.</source>
        <translation>Ce dossier ne contient aucun fichier .py, .js ou .cpp.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>Your code goes here. Return %1.</source>
        <translation>Votre code va ici. Renvoyez %1.</translation>
    </message>
    <message>
        <source>An example, for when you run this file by itself.</source>
        <translation>Un exemple, pour lancer ce fichier tout seul.</translation>
    </message>
    <message>
        <source>This file already exists, and may hold work. Move it, or choose another folder.</source>
        <translation>Ce fichier existe déjà, et contient peut-être un travail. Déplacez-le, ou choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>The function returned nothing. It must return %1.</source>
        <translation>La fonction n’a rien renvoyé. Elle doit renvoyer %1.</translation>
    </message>
    <message>
        <source>The function returned %1. It must return %2.</source>
        <translation>La fonction a renvoyé %1. Elle doit renvoyer %2.</translation>
    </message>
    <message>
        <source>The program printed too much, and was stopped.</source>
        <translation>Le programme a trop affiché, et a été arrêté.</translation>
    </message>
    <message>
        <source>The program is too slow to get through all the calls.</source>
        <translation>Le programme est trop lent pour répondre à tous les appels.</translation>
    </message>
    <message>
        <source>The program gave no answer in %1 s, and was stopped. Look for a loop that never ends.</source>
        <translation>Le programme n’a pas répondu en %1 s, et a été arrêté. Cherchez une boucle sans fin.</translation>
    </message>
    <message>
        <source>The program crashed, or ran out of memory.</source>
        <translation>Le programme a planté, ou a manqué de mémoire.</translation>
    </message>
    <message>
        <source>The program exited before it gave an answer.</source>
        <translation>Le programme s’est terminé avant de répondre.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Python is not installed. Install the package python3, or choose JavaScript, which needs nothing.</source>
        <translation>Python n’est pas installé. Installez le paquet python3, ou choisissez JavaScript, qui ne demande rien.</translation>
    </message>
    <message>
        <source>No C++ compiler is installed. Install the package g++, or choose JavaScript, which needs nothing.</source>
        <translation>Aucun compilateur C++ n’est installé. Installez le paquet g++, ou choisissez JavaScript, qui ne demande rien.</translation>
    </message>
    <message>
        <source>No temporary folder can be made: %1</source>
        <translation>Impossible de créer un dossier temporaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Compiling took too long.</source>
        <translation>La compilation a pris trop de temps.</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>En l’air</translation>
    </message>
    <message>
        <source>Going into the ground</source>
        <translation>En train de s’enfoncer dans le sol</translation>
    </message>
    <message>
        <source>In the ground, and already leaving</source>
        <translation>Dans le sol, et déjà en train de remonter</translation>
    </message>
    <message>
        <source>This task has a level ground only: no slope and no paddle.</source>
        <translation>Cette tâche n’a qu’un sol horizontal&#xa0;: ni pente ni raquette.</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Votre code</translation>
    </message>
    <message>
        <source>Here your ball follows the rule at every step.</source>
        <translation>Ici, votre balle suit la règle à chaque pas.</translation>
    </message>
    <message>
        <source>Here your ball departs from the rule.</source>
        <translation>Ici, votre balle s’écarte de la règle.</translation>
    </message>
    <message>
        <source>You leave the ball in the ground. Put it back at y = 0.</source>
        <translation>Vous laissez la balle dans le sol. Replacez-la en y = 0.</translation>
    </message>
    <message>
        <source>You turn round a ball that is already leaving. Bounce only if vy &lt; 0.</source>
        <translation>Vous renvoyez vers le bas une balle qui remonte déjà. Ne la faites rebondir que si vy &lt; 0.</translation>
    </message>
    <message>
        <source>You scale vx too. Restitution acts only along the normal.</source>
        <translation>Vous réduisez aussi vx. La restitution n’agit que selon la normale.</translation>
    </message>
    <message>
        <source>You leave out e, so the ball never loses height.</source>
        <translation>Vous oubliez e&#xa0;: la balle ne perd jamais de hauteur.</translation>
    </message>
    <message>
        <source>You do not reverse vy, so the ball goes on down.</source>
        <translation>Vous n’inversez pas vy&#xa0;: la balle continue de descendre.</translation>
    </message>
    <message>
        <source>Each box in one cell</source>
        <translation>Chaque boîte dans une seule case</translation>
    </message>
    <message>
        <source>Boxes across cells</source>
        <translation>Boîtes à cheval sur des cases</translation>
    </message>
    <message>
        <source>Pairs that share several cells</source>
        <translation>Paires qui partagent plusieurs cases</translation>
    </message>
    <message>
        <source>Negative coordinates</source>
        <translation>Coordonnées négatives</translation>
    </message>
    <message>
        <source>You give some pairs more than once. Two boxes may share several cells, and [j, i] is the same pair as [i, j].</source>
        <translation>Vous donnez certaines paires plusieurs fois. Deux boîtes peuvent partager plusieurs cases, et [j, i] est la même paire que [i, j].</translation>
    </message>
    <message>
        <source>This task needs a few bodies at rest, and a size for the cells.</source>
        <translation>Cette tâche demande quelques corps immobiles, et une taille de case.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n paire</numerusform>
            <numerusform>%n paires</numerusform>
        </translation>
    </message>
    <message>
        <source>You file each box in a single cell. It belongs to every cell that it covers.</source>
        <translation>Vous rangez chaque boîte dans une seule case. Elle appartient à toutes celles qu’elle couvre.</translation>
    </message>
    <message>
        <source>You round towards zero, which merges the cells on either side of it. Round down, with floor.</source>
        <translation>Vous arrondissez vers zéro, ce qui confond les cases de part et d’autre. Arrondissez vers le bas, avec floor.</translation>
    </message>
    <message>
        <source>You give the boxes that overlap. The grid only proposes pairs: all those that share a cell.</source>
        <translation>Vous donnez les boîtes qui se recouvrent. La grille ne fait que proposer des paires&#xa0;: toutes celles qui partagent une case.</translation>
    </message>
    <message>
        <source>Your answer is always the opposite of the right one: you test whether they are apart.</source>
        <translation>Votre réponse est toujours le contraire de la bonne&#xa0;: vous testez si les formes sont séparées.</translation>
    </message>
    <message>
        <source>they overlap</source>
        <translation>recouvrement</translation>
    </message>
    <message>
        <source>they are apart</source>
        <translation>séparation</translation>
    </message>
    <message>
        <source>Apart along x</source>
        <translation>Séparation selon x</translation>
    </message>
    <message>
        <source>Apart along y</source>
        <translation>Séparation selon y</translation>
    </message>
    <message>
        <source>Overlapping</source>
        <translation>Recouvrement</translation>
    </message>
    <message>
        <source>Containment</source>
        <translation>Inclusion</translation>
    </message>
    <message>
        <source>Crossing, with no corner inside</source>
        <translation>En croix, sans coin à l’intérieur</translation>
    </message>
    <message>
        <source>You test only one axis. A gap along either x or y keeps the boxes apart.</source>
        <translation>Vous ne testez qu’un axe. Un écart selon x ou selon y suffit à séparer les boîtes.</translation>
    </message>
    <message>
        <source>You look for a corner inside the other box. Two boxes can cross with none: compare their edges.</source>
        <translation>Vous cherchez un coin dans l’autre boîte. Deux boîtes peuvent se croiser sans cela&#xa0;: comparez leurs bords.</translation>
    </message>
    <message>
        <source>You join the two axes with “or”. The boxes must overlap along x and along y.</source>
        <translation>Vous reliez les deux axes par «&#xa0;ou&#xa0;». Les boîtes doivent se recouvrir selon x et selon y.</translation>
    </message>
    <message>
        <source>You take (x, y) for the centre of a box. It is its corner with the least x and y.</source>
        <translation>Vous prenez (x, y) pour le centre d’une boîte. C’est son coin de plus petits x et y.</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>Séparation</translation>
    </message>
    <message>
        <source>Apart, though their boxes overlap</source>
        <translation>Séparation, alors que leurs boîtes se recouvrent</translation>
    </message>
    <message>
        <source>Barely overlapping</source>
        <translation>Faible recouvrement</translation>
    </message>
    <message>
        <source>This task takes two circles.</source>
        <translation>Cette tâche demande deux cercles.</translation>
    </message>
    <message>
        <source>Only one side of your comparison is squared. Square both the distance and the sum of the radii, or neither.</source>
        <translation>Un seul membre de votre comparaison est au carré. Élevez au carré la distance et la somme des rayons, ou aucune des deux.</translation>
    </message>
    <message>
        <source>You add the squares of the radii. Square their sum: (r₁ + r₂)² is more than r₁² + r₂².</source>
        <translation>Vous additionnez les carrés des rayons. Élevez leur somme au carré&#xa0;: (r₁ + r₂)² dépasse r₁² + r₂².</translation>
    </message>
    <message>
        <source>You compare along x and along y, which tests the circles&apos; boxes. Use the distance between the centres.</source>
        <translation>Vous comparez selon x et selon y, ce qui teste les boîtes des cercles. Utilisez la distance entre les centres.</translation>
    </message>
    <message>
        <source>On the x or the y axis</source>
        <translation>Sur l’axe des x ou des y</translation>
    </message>
    <message>
        <source>Around the origin</source>
        <translation>Autour de l’origine</translation>
    </message>
    <message>
        <source>On the positive side</source>
        <translation>Du côté positif</translation>
    </message>
    <message>
        <source>On the negative side</source>
        <translation>Du côté négatif</translation>
    </message>
    <message>
        <source>This task needs the free axis, through the origin.</source>
        <translation>Cette tâche demande l’axe libre, passant par l’origine.</translation>
    </message>
    <message>
        <source>Your minimum or your maximum starts at 0. Start both from the first vertex, or from infinity.</source>
        <translation>Votre minimum ou votre maximum part de 0. Faites-les partir du premier sommet, ou de l’infini.</translation>
    </message>
    <message>
        <source>You return the maximum first. The order is [min, max].</source>
        <translation>Vous renvoyez le maximum en premier. L’ordre est [min, max].</translation>
    </message>
    <message>
        <source>Your dot product crosses the components. It is x × nx + y × ny.</source>
        <translation>Votre produit scalaire croise les composantes. Il vaut x × nx + y × ny.</translation>
    </message>
    <message>
        <source>You test the axes of only one shape, %1. The separating axis may come from either.</source>
        <translation>Vous ne testez que les axes d’une forme, %1. L’axe séparateur peut venir de l’une ou de l’autre.</translation>
    </message>
    <message>
        <source>You leave out the side that closes each polygon, from its last vertex to its first.</source>
        <translation>Vous oubliez le côté qui ferme chaque polygone, de son dernier sommet au premier.</translation>
    </message>
    <message>
        <source>You test only x and y, as for aligned boxes. Each side gives an axis: its normal.</source>
        <translation>Vous ne testez que x et y, comme pour des boîtes alignées. Chaque côté donne un axe&#xa0;: sa normale.</translation>
    </message>
    <message>
        <source>You project on the sides instead of their normals. A side (x, y) has the normal (−y, x).</source>
        <translation>Vous projetez sur les côtés au lieu de leurs normales. Un côté (x, y) a pour normale (−y, x).</translation>
    </message>
    <message>
        <source>Your axes are not unit vectors, so your depths are not lengths. Divide each by its length.</source>
        <translation>Vos axes ne sont pas unitaires&#xa0;: vos profondeurs ne sont donc pas des longueurs. Divisez chacun par sa norme.</translation>
    </message>
    <message>
        <source>You take the width of the intersection for the depth. When one projection holds the other, the way out is longer: min(max a − min b, max b − min a).</source>
        <translation>Vous prenez la largeur de l’intersection pour la profondeur. Quand une projection contient l’autre, la sortie est plus longue&#xa0;: min(max a − min b, max b − min a).</translation>
    </message>
    <message>
        <source>You keep the greatest depth. The shortest move has the least.</source>
        <translation>Vous gardez la plus grande profondeur. Le plus court déplacement correspond à la plus petite.</translation>
    </message>
    <message>
        <source>Apart, on an axis of one shape only</source>
        <translation>Séparation, sur un axe d’une seule des formes</translation>
    </message>
    <message>
        <source>Touching</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Either winding</source>
        <translation>Sommets dans l’un ou l’autre sens</translation>
    </message>
    <message>
        <source>Your move has the wrong sign: it would free a. It must free b.</source>
        <translation>Votre déplacement a le mauvais signe&#xa0;: il dégagerait a. Il doit dégager b.</translation>
    </message>
    <message>
        <source>Your move sometimes has the wrong sign. A normal may point either way: go along it if max a − min b is the shorter way out, and against it otherwise.</source>
        <translation>Votre déplacement a parfois le mauvais signe. Une normale peut pointer des deux côtés&#xa0;: suivez-la si max a − min b est la sortie la plus courte, et prenez son opposée sinon.</translation>
    </message>
    <message>
        <source>A constant force</source>
        <translation>Une force constante</translation>
    </message>
    <message>
        <source>A spring</source>
        <translation>Un ressort</translation>
    </message>
    <message>
        <source>A force that depends on time</source>
        <translation>Une force qui dépend du temps</translation>
    </message>
    <message>
        <source>A force that is not linear</source>
        <translation>Une force non linéaire</translation>
    </message>
    <message>
        <source>A force that depends on velocity</source>
        <translation>Une force qui dépend de la vitesse</translation>
    </message>
    <message>
        <source>You wrote explicit Euler: the position moves with the old velocity.</source>
        <translation>Vous avez écrit Euler explicite&#xa0;: la position avance avec l’ancienne vitesse.</translation>
    </message>
    <message>
        <source>You wrote semi-implicit Euler: the position moves with the new velocity.</source>
        <translation>Vous avez écrit Euler semi-implicite&#xa0;: la position avance avec la nouvelle vitesse.</translation>
    </message>
    <message>
        <source>You wrote velocity Verlet, which is another method.</source>
        <translation>Vous avez écrit Verlet vitesse, qui est une autre méthode.</translation>
    </message>
    <message>
        <source>You wrote the midpoint method, which is another one.</source>
        <translation>Vous avez écrit la méthode du point milieu, qui en est une autre.</translation>
    </message>
    <message>
        <source>You wrote RK4, which is another method.</source>
        <translation>Vous avez écrit RK4, qui est une autre méthode.</translation>
    </message>
    <message>
        <source>You return the velocity first. The order is [x, v].</source>
        <translation>Vous renvoyez la vitesse en premier. L’ordre est [x, v].</translation>
    </message>
    <message>
        <source>You take every acceleration at the time t. Each trial has its own time, such as t + h / 2 or t + h.</source>
        <translation>Vous prenez toutes les accélérations à l’instant t. Chaque essai a son propre instant, comme t + h / 2 ou t + h.</translation>
    </message>
    <message>
        <source>You take every acceleration with the starting velocity. Each trial has its own.</source>
        <translation>Vous prenez toutes les accélérations avec la vitesse de départ. Chaque essai a la sienne.</translation>
    </message>
    <message>
        <source>You take the acceleration at the new position. Take it before the position moves.</source>
        <translation>Vous prenez l’accélération à la nouvelle position. Prenez-la avant de déplacer le corps.</translation>
    </message>
    <message>
        <source>You use only the acceleration at the start of the step, as if it were constant.</source>
        <translation>Vous n’utilisez que l’accélération du début du pas, comme si elle était constante.</translation>
    </message>
    <message>
        <source>You wrote Heun&apos;s method, which averages the slopes at both ends of an Euler step.</source>
        <translation>Vous avez écrit la méthode de Heun, qui fait la moyenne des pentes aux deux bouts d’un pas d’Euler.</translation>
    </message>
    <message>
        <source>You give the four slopes the same weight. The weights are 1, 2, 2 and 1, over 6.</source>
        <translation>Vous donnez le même poids aux quatre pentes. Les poids sont 1, 2, 2 et 1, divisés par 6.</translation>
    </message>
    <message>
        <source>You build every trial on the first slope. Each is built on the one before it.</source>
        <translation>Vous construisez tous les essais sur la première pente. Chacun utilise la précédente.</translation>
    </message>
    <message>
        <source>Your fourth trial is at half a step. It is at the end of the step.</source>
        <translation>Votre quatrième essai est à un demi-pas. Il doit être à la fin du pas.</translation>
    </message>
    <message>
        <source>exact here</source>
        <translation>exact ici</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>ordre %1</translation>
    </message>
    <message>
        <source>Your function takes plain numbers, so it needs a force that depends on one coordinate only, from t = 0. Try a spring, a pendulum or linear drag.</source>
        <translation>Votre fonction prend de simples nombres&#xa0;: il lui faut une force qui ne dépend que d’une coordonnée, dès t = 0. Essayez un ressort, un pendule ou un frottement linéaire.</translation>
    </message>
    <message>
        <source>Your code: %1</source>
        <translation>Votre code&#xa0;: %1</translation>
    </message>
    <message>
        <source>Here your curve is that of the method.</source>
        <translation>Ici, votre courbe est celle de la méthode.</translation>
    </message>
    <message>
        <source>Here your curve leaves that of the method.</source>
        <translation>Ici, votre courbe s’écarte de celle de la méthode.</translation>
    </message>
    <message>
        <source>It is drawn for %1 steps.</source>
        <translation>Elle est tracée sur %1 pas.</translation>
    </message>
    <message>
        <source>Ending in the wall</source>
        <translation>Arrivée dans le mur</translation>
    </message>
    <message>
        <source>Passing through the wall</source>
        <translation>Traversée du mur</translation>
    </message>
    <message>
        <source>Passing beside it</source>
        <translation>Passage à côté</translation>
    </message>
    <message>
        <source>Stopping short</source>
        <translation>Arrêt avant le mur</translation>
    </message>
    <message>
        <source>Moving away</source>
        <translation>Éloignement</translation>
    </message>
    <message>
        <source>Along one axis</source>
        <translation>Le long d’un axe</translation>
    </message>
    <message>
        <source>Overlapping from the start</source>
        <translation>Recouvrement dès le départ</translation>
    </message>
    <message>
        <source>This task takes two boxes that are not turned.</source>
        <translation>Cette tâche demande deux boîtes qui ne sont pas tournées.</translation>
    </message>
    <message>
        <source>no hit</source>
        <translation>pas d’impact</translation>
    </message>
    <message>
        <source>You follow a single point of the moving box. Grow the wall by the box&apos;s size first.</source>
        <translation>Vous ne suivez qu’un point de la boîte mobile. Agrandissez d’abord le mur de la taille de la boîte.</translation>
    </message>
    <message>
        <source>You test only the end of the move, so the box tunnels through a thin wall.</source>
        <translation>Vous ne testez que la fin du déplacement&#xa0;: la boîte traverse un mur mince.</translation>
    </message>
    <message>
        <source>You do not check that the box has entered along both axes before it leaves along one.</source>
        <translation>Vous ne vérifiez pas que la boîte est entrée selon les deux axes avant de sortir selon l’un d’eux.</translation>
    </message>
    <message>
        <source>You count hits past the end of the move. The fraction is 1 at most.</source>
        <translation>Vous comptez des chocs après la fin du déplacement. La fraction vaut au plus 1.</translation>
    </message>
    <message>
        <source>You count what lies behind the start. The fraction is 0 at least.</source>
        <translation>Vous comptez ce qui précède le départ. La fraction vaut au moins 0.</translation>
    </message>
    <message>
        <source>This task takes convex polygons only.</source>
        <translation>Cette tâche ne prend que des polygones convexes.</translation>
    </message>
    <message>
        <source>Your function gives the same answer to every case. Does it return what it works out?</source>
        <translation>Votre fonction donne la même réponse dans tous les cas. Renvoie-t-elle ce qu’elle calcule&#xa0;?</translation>
    </message>
    <message>
        <source>This function ends without returning a value.</source>
        <translation>Cette fonction se termine sans renvoyer de valeur.</translation>
    </message>
    <message>
        <source>An index is out of range.</source>
        <translation>Un indice sort des limites.</translation>
    </message>
    <message>
        <source>The file has no function %1 at its top level, with the parameters and types of the starter file.</source>
        <translation>Le fichier n’a pas de fonction %1 au premier niveau, avec les paramètres et les types du fichier de départ.</translation>
    </message>
    <message>
        <source>The program rebond-js, which comes with Rebond, is missing. Install Rebond again.</source>
        <translation>Le programme rebond-js, fourni avec Rebond, est introuvable. Réinstallez Rebond.</translation>
    </message>
    <message>
        <source>Cells far apart</source>
        <translation>Cases éloignées</translation>
    </message>
    <message>
        <source>Different cells get the same key in your grid. Keep the column and the row apart, as a pair or with a comma between them.</source>
        <translation>Des cases différentes ont la même clé dans votre grille. Gardez la colonne et la ligne distinctes, dans un couple ou séparées par une virgule.</translation>
    </message>
</context>
<context>
    <name>CommandText</name>
    <message>
        <source>Unknown option %1.</source>
        <translation>Option %1 inconnue.</translation>
    </message>
    <message>
        <source>Unknown command %1.</source>
        <translation>Commande %1 inconnue.</translation>
    </message>
    <message>
        <source>Give one source: a scene file, --lab ID or --lesson LESSON.</source>
        <translation>Indiquez une source, et une seule&#xa0;: un fichier de scène, --lab ID ou --lesson LEÇON.</translation>
    </message>
    <message>
        <source>--step goes with --lesson.</source>
        <translation>--step s’emploie avec --lesson.</translation>
    </message>
    <message>
        <source>Write --set name=value, not %1.</source>
        <translation>Écrivez --set nom=valeur, et non %1.</translation>
    </message>
    <message>
        <source>The option %1 does not go with this command.</source>
        <translation>L’option %1 ne s’emploie pas avec cette commande.</translation>
    </message>
    <message>
        <source>Unknown language %1. Write --lang fr or --lang en.</source>
        <translation>Langue %1 inconnue. Écrivez --lang fr ou --lang en.</translation>
    </message>
    <message>
        <source>Unexpected argument %1.</source>
        <translation>Argument %1 inattendu.</translation>
    </message>
    <message>
        <source>Name the file to write with -o FILE.</source>
        <translation>Indiquez le fichier à écrire avec -o FICHIER.</translation>
    </message>
    <message>
        <source>Lab %1: %2</source>
        <translation>Labo %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>views: %1</source>
        <translation>vues&#xa0;: %1</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n étape</numerusform>
            <numerusform>%n étapes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: no fault found.</source>
        <translation>%1&#xa0;: aucune erreur.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n fault(s).</source>
        <translation>
            <numerusform>%1&#xa0;: %n erreur.</numerusform>
            <numerusform>%1&#xa0;: %n erreurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>La sortie n’a pas pu être écrite.</translation>
    </message>
    <message>
        <source>Run “rebond --help” to see the commands.</source>
        <translation>Lancez «&#xa0;rebond --help&#xa0;» pour voir les commandes.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The other commands need none: see “rebond --help”.</source>
        <translation>Aucun écran n’est disponible pour ouvrir la fenêtre. Les autres commandes s’en passent&#xa0;: voyez «&#xa0;rebond --help&#xa0;».</translation>
    </message>
    <message>
        <source>Give one lesson: a built-in id or a folder.</source>
        <translation>Indiquez une seule leçon&#xa0;: un identifiant ou un dossier.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>NAME,...</source>
        <translation>NOM,...</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOM</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXTE</translation>
    </message>
    <message>
        <source>METRES</source>
        <translation>MÈTRES</translation>
    </message>
    <message>
        <source>A lesson in one file is a zip. End its name with .rebond.</source>
        <translation>Une leçon en un seul fichier est un zip. Terminez son nom par .rebond.</translation>
    </message>
    <message>
        <source>Working… %1 (Ctrl+C stops)</source>
        <translation>Calcul en cours… %1 (Ctrl+C pour arrêter)</translation>
    </message>
    <message>
        <source>%1 goes with --data.</source>
        <translation>%1 s’emploie avec --data.</translation>
    </message>
    <message>
        <source>Give --vary and --data once each.</source>
        <translation>Donnez --vary et --data une seule fois chacun.</translation>
    </message>
    <message>
        <source>Write --vary &quot;name=a;b;c&quot;, not %1.</source>
        <translation>Écrivez --vary &quot;nom=a;b;c&quot;, et non %1.</translation>
    </message>
    <message>
        <source>
To compare runs, and to fit measurements:

  --vary &quot;h=0.1;1/60&quot;   make one run for each value
  --data FILE           lay a table of measurements over the model
  --columns t=1,y=3     say which column is which, by place or by name
  --units t=ms,y=cm     give units that the table does not state
  --pixel METRES        give the size of a pixel
  --flip y              turn an axis round
  --origin first        move the origin to the first point, the mean, or &quot;x=1;y=2&quot;
  --keep FROM:TO        keep a stretch of time, in seconds
  --fit g,y0,vy0        fit these parameters by least squares
</source>
        <translation>
Pour comparer des essais et ajuster un modèle à des mesures&#xa0;:

  --vary &quot;h=0,1;1/60&quot;   faire un essai pour chaque valeur
  --data FICHIER        superposer un tableau de mesures au modèle
  --columns t=1,y=3     désigner les colonnes, par leur rang ou leur nom
  --units t=ms,y=cm     donner les unités que le tableau ne précise pas
  --pixel MÈTRES        donner la taille d’un pixel
  --flip y              inverser un axe
  --origin first        placer l’origine au premier point, à la moyenne (mean) ou en &quot;x=1;y=2&quot;
  --keep DÉBUT:FIN      garder un intervalle de temps, en secondes
  --fit g,y0,vy0        ajuster ces paramètres par moindres carrés
</translation>
    </message>
    <message>
        <source>%1 changes no run, so it cannot be varied.</source>
        <translation>%1 ne change aucun calcul&#xa0;: on ne peut pas le faire varier.</translation>
    </message>
    <message>
        <source>%1 cannot be both varied and fitted.</source>
        <translation>%1 ne peut pas à la fois varier et être ajusté.</translation>
    </message>
    <message>
        <source>--then goes with --lesson.</source>
        <translation>--then accompagne --lesson.</translation>
    </message>
    <message>
        <source>This step has no later scene.</source>
        <translation>Cette étape n’a pas d’autre scène.</translation>
    </message>
    <message>
        <source>Give an exercise&apos;s id, a lesson or a folder. “rebond list” has the ids.</source>
        <translation>Donnez l’identifiant d’un exercice, une leçon ou un dossier. «&#xa0;rebond list&#xa0;» donne les identifiants.</translation>
    </message>
    <message>
        <source>Rebond teaches 2D collision detection and game physics.

  rebond [SOURCE] [--present] [--theme NAME]   open the window
  rebond list [--json]                         list the labs and the lessons
  rebond eval SOURCE                           print a scene&apos;s results as JSON
  rebond export SOURCE -o FILE                 write a pdf, svg, png, tex, gif, csv or py file
%1
  rebond handout LESSON -o FILE                write a lesson as a pdf, tex or html file
%2
  rebond exercises LESSON... -o FILE           write questions and exercises as pdf, tex, Moodle xml or json
%3
  rebond pack LESSON -o FILE.rebond            write a lesson as one file, to send
  rebond check [FOLDER...]                     check lessons, or else the built-in course

SOURCE is a scene file, an exported png or svg file, --lab ID, or --lesson LESSON [--step N] [--then K].
LESSON is the id of a built-in lesson or exercise, a folder, or a .rebond or .zip file.

  --set name=value   override a parameter; may be repeated
  --picture FILE     use your own picture as the first sprite
  --lang fr|en       choose the language
  --version          print the version
</source>
        <translation>Rebond enseigne la détection de collisions en 2D et la physique des jeux.

  rebond [SOURCE] [--present] [--theme NOM]    ouvrir la fenêtre
  rebond list [--json]                         lister les labos et les leçons
  rebond eval SOURCE                           afficher les résultats d’une scène en JSON
  rebond export SOURCE -o FICHIER              écrire un fichier pdf, svg, png, tex, gif, csv ou py
%1
  rebond handout LEÇON -o FICHIER              écrire une leçon en pdf, tex ou html
%2
  rebond exercises LEÇON... -o FICHIER         écrire questions et exercices en pdf, tex, xml Moodle ou json
%3
  rebond pack LEÇON -o FICHIER.rebond          écrire une leçon en un seul fichier, à envoyer
  rebond check [DOSSIER...]                    vérifier des leçons, ou à défaut le cours intégré

SOURCE est un fichier de scène, un png ou un svg exporté, --lab ID, ou --lesson LEÇON [--step N] [--then K].
LEÇON est l’identifiant d’une leçon ou d’un exercice intégrés, un dossier, ou un fichier .rebond ou .zip.

  --set nom=valeur    remplacer un paramètre&#xa0;; peut être répété
  --picture FICHIER   prendre votre image comme premier sprite
  --lang fr|en        choisir la langue
  --version           afficher la version
</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>Unknown language %1. Write python, js or cpp.</source>
        <translation>Langage inconnu&#xa0;: %1. Écrivez python, js ou cpp.</translation>
    </message>
    <message>
        <source>Give one task, and its folder with -o. “rebond list” has the ids.</source>
        <translation>Donnez une tâche, et son dossier avec -o. «&#xa0;rebond list&#xa0;» donne les identifiants.</translation>
    </message>
    <message>
        <source>Give a task, then the files to grade. “rebond list” has the ids.</source>
        <translation>Donnez une tâche, puis les fichiers à corriger. «&#xa0;rebond list&#xa0;» donne les identifiants.</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tâches</translation>
    </message>
    <message>
        <source>
For students who program:

  rebond task TASK --in python|js|cpp -o FOLDER      write a starter file and its statement
  rebond grade TASK FILE... [-o REPORT] [--seed S]   mark files or folders; REPORT is csv, json or html
</source>
        <translation>
Pour les élèves qui programment&#xa0;:

  rebond task TÂCHE --in python|js|cpp -o DOSSIER         écrire un fichier de départ et son énoncé
  rebond grade TÂCHE FICHIER... [-o RAPPORT] [--seed S]   corriger fichiers ou dossiers&#xa0;; RAPPORT en csv, json ou html
</translation>
    </message>
    <message>
        <source>named values:</source>
        <translation>valeurs nommées&#xa0;:</translation>
    </message>
</context>
<context>
    <name>ComparisonText</name>
    <message>
        <source>The run “%1” has other quantities, and is not drawn here.</source>
        <translation>L’essai «&#xa0;%1&#xa0;» porte sur d’autres grandeurs&#xa0;: il n’est pas tracé ici.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
</context>
<context>
    <name>ConstantText</name>
    <message>
        <source>Give %1 in SI units with no prefix, not in %2.</source>
        <translation>Donnez %1 en unités SI sans préfixe, et non en %2.</translation>
    </message>
    <message>
        <source>The constants have at most %L1 characters.</source>
        <translation>Les constantes ont au plus %L1 caractères.</translation>
    </message>
    <message>
        <source>Write constants like “w = 2; a = 0.5”, not %1.</source>
        <translation>Écrivez les constantes comme «&#xa0;w = 2&#xa0;; a = 0,5&#xa0;», et non %1.</translation>
    </message>
    <message>
        <source>%1 is named twice. Capitals make no difference.</source>
        <translation>%1 est nommé deux fois. Les majuscules ne comptent pas.</translation>
    </message>
    <message>
        <source>A scene has at most %1 constants.</source>
        <translation>Une scène a au plus %1 constantes.</translation>
    </message>
</context>
<context>
    <name>CourseText</name>
    <message>
        <source>%1 is neither a built-in lesson nor a folder.</source>
        <translation>%1 n’est ni une leçon intégrée ni un dossier.</translation>
    </message>
    <message>
        <source>The lesson has no step. Start each step with a line such as “## Title”.</source>
        <translation>La leçon n’a aucune étape. Commencez chaque étape par une ligne comme «&#xa0;## Titre&#xa0;».</translation>
    </message>
    <message>
        <source>This folder holds no lesson: it needs en.md or fr.md.</source>
        <translation>Ce dossier ne contient pas de leçon&#xa0;: il y faut fr.md ou en.md.</translation>
    </message>
    <message>
        <source>%1 lies outside the lesson&apos;s folder. Copy it into the folder.</source>
        <translation>%1 se trouve hors du dossier de la leçon. Copiez ce fichier dans le dossier.</translation>
    </message>
    <message>
        <source>The lesson&apos;s folder has no file %1.</source>
        <translation>Le dossier de la leçon ne contient pas de fichier %1.</translation>
    </message>
    <message>
        <source>This step has no scene, and none comes before it.</source>
        <translation>Cette étape n’a pas de scène, et aucune ne la précède.</translation>
    </message>
    <message>
        <source>Perhaps %1 should be renamed.</source>
        <translation>Il faut peut-être renommer %1.</translation>
    </message>
</context>
<context>
    <name>DataText</name>
    <message>
        <source>Write name=value, not %1.</source>
        <translation>Écrivez nom=valeur, et non %1.</translation>
    </message>
    <message>
        <source>Unknown quantity %1.</source>
        <translation>Grandeur inconnue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The columns are: %1.</source>
        <translation>Les colonnes sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 does not name one column.</source>
        <translation>%1 ne désigne pas une colonne et une seule.</translation>
    </message>
    <message>
        <source>Column %1 is given twice.</source>
        <translation>La colonne %1 est donnée deux fois.</translation>
    </message>
    <message>
        <source>No column is read as %1.</source>
        <translation>Aucune colonne n’est lue comme %1.</translation>
    </message>
    <message>
        <source>Write the first and the last time to keep, like 0.2:1.5. Either may be left out.</source>
        <translation>Écrivez le premier et le dernier instant à garder, comme 0,2:1,5. L’un des deux peut manquer.</translation>
    </message>
    <message>
        <source>No measurement is left in this stretch of time.</source>
        <translation>Il ne reste aucune mesure dans cet intervalle de temps.</translation>
    </message>
    <message>
        <source>Pass, for example, %1.</source>
        <translation>Ajoutez par exemple %1.</translation>
    </message>
    <message>
        <source>Pass --pixel with its size in metres, and --flip y if y runs downwards.</source>
        <translation>Ajoutez --pixel avec sa taille en mètres, et --flip y si y est dirigé vers le bas.</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>%1 may have a decimal mark or a separator of thousands. Save the table with no separator of thousands, and one decimal mark.</source>
        <translation>%1 peut contenir un séparateur décimal ou un séparateur de milliers. Enregistrez le tableau sans séparateur de milliers, avec un seul séparateur décimal.</translation>
    </message>
    <message>
        <source>Column %1 does not say whether its angles are in degrees or in radians.</source>
        <translation>La colonne %1 ne dit pas si ses angles sont en degrés ou en radians.</translation>
    </message>
    <message>
        <source>The unit %1 of column %2 cannot be read as a unit of %3.</source>
        <translation>L’unité %1 de la colonne %2 ne se lit pas comme une unité de %3.</translation>
    </message>
    <message>
        <source>Column %1 is in pixels, and the size of a pixel is not known.</source>
        <translation>La colonne %1 est en pixels, et la taille d’un pixel n’est pas connue.</translation>
    </message>
    <message>
        <source>%1, in column %2, is not a number.</source>
        <translation>%1, dans la colonne %2, n’est pas un nombre.</translation>
    </message>
    <message>
        <source>The value %1 has no time.</source>
        <translation>La valeur %1 n’a pas de date.</translation>
    </message>
    <message>
        <source>The time %1 does not follow the one before it. Keep one run, in the order of time.</source>
        <translation>La date %1 ne suit pas la précédente. Gardez un seul essai, dans l’ordre du temps.</translation>
    </message>
    <message>
        <source>Column %1 has fewer than two measurements.</source>
        <translation>La colonne %1 a moins de deux mesures.</translation>
    </message>
    <message>
        <source>Column %1 moves along %2, and this system does not. Choose another system, or say what each column holds.</source>
        <translation>La colonne %1 décrit un mouvement selon %2, que ce système n’a pas. Choisissez un autre système, ou dites ce que contient chaque colonne.</translation>
    </message>
    <message>
        <source>The table has a z and no y. Here y is the height: say which column holds it.</source>
        <translation>Le tableau a un z et pas de y. Ici, y est la hauteur&#xa0;: dites quelle colonne la contient.</translation>
    </message>
    <message>
        <source>It is not clear which column holds the time.</source>
        <translation>On ne sait pas quelle colonne contient le temps.</translation>
    </message>
    <message>
        <source>It is not clear which column holds the measurements.</source>
        <translation>On ne sait pas quelle colonne contient les mesures.</translation>
    </message>
    <message>
        <source>Several columns hold %1. Choose one.</source>
        <translation>Plusieurs colonnes contiennent %1. Choisissez-en une.</translation>
    </message>
    <message>
        <source>This system has no %1.</source>
        <translation>Ce système n’a pas de grandeur %1.</translation>
    </message>
    <message>
        <source>Column %1 has only large whole numbers, as pixels would be. Give the size of a pixel, or 1 if they are metres.</source>
        <translation>La colonne %1 n’a que de grands nombres entiers, comme des pixels. Donnez la taille d’un pixel, ou 1 si ce sont des mètres.</translation>
    </message>
    <message>
        <source>This row has more cells than the header: its commas may be both separators and decimal marks. Save the table with semicolons or tabs.</source>
        <translation>Cette ligne a plus de cases que l’en-tête&#xa0;: ses virgules sont peut-être à la fois des séparateurs et des virgules décimales. Enregistrez le tableau avec des points-virgules ou des tabulations.</translation>
    </message>
    <message>
        <source>A table has at most %L1 columns.</source>
        <translation>Un tableau a au plus %L1 colonnes.</translation>
    </message>
    <message>
        <source>This is not a table in text. Save it as CSV, or copy its cells and paste them.</source>
        <translation>Ce n’est pas un tableau en texte. Enregistrez-le en CSV, ou copiez ses cases et collez-les.</translation>
    </message>
    <message>
        <source>A table has at most %L1 rows of measurements. Keep a part of it.</source>
        <translation>Un tableau a au plus %L1 lignes de mesures. Gardez-en une partie.</translation>
    </message>
    <message>
        <source>No table of numbers was found. It needs a column of times, and one of measurements.</source>
        <translation>Aucun tableau de nombres n’a été trouvé. Il faut une colonne de dates et une colonne de mesures.</translation>
    </message>
    <message>
        <source>Give from 1 to %L1 pairs of a time and a value.</source>
        <translation>Donnez de 1 à %L1 couples formés d’une date et d’une valeur.</translation>
    </message>
    <message>
        <source>List the measurements by rising time.</source>
        <translation>Rangez les mesures par date croissante.</translation>
    </message>
    <message>
        <source>Unknown coordinate %1.</source>
        <translation>Coordonnée inconnue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This lab takes no measurements. The lab “integrators” does.</source>
        <translation>Ce labo ne prend pas de mesures. Le labo «&#xa0;integrators&#xa0;» en prend.</translation>
    </message>
    <message>
        <source>There are no measurements to fit.</source>
        <translation>Il n’y a pas de mesures pour ajuster le modèle.</translation>
    </message>
    <message>
        <source>The measurements cannot settle %1: it has no effect on this system&apos;s motion. These can be fitted: %2.</source>
        <translation>Les mesures ne peuvent pas déterminer %1, qui est sans effet sur le mouvement de ce système. On peut ajuster&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Choose at least one parameter to fit.</source>
        <translation>Choisissez au moins un paramètre à ajuster.</translation>
    </message>
    <message>
        <source>The measurements cannot settle %1, on which they do not depend. Fit without it.</source>
        <translation>Les mesures ne peuvent pas déterminer %1&#xa0;: elles n’en dépendent pas. Ajustez sans ce paramètre.</translation>
    </message>
    <message>
        <source>The measurements cannot settle these together, since one can make up for another: %1. Give one its known value, and fit the rest.</source>
        <translation>Les mesures ne peuvent pas déterminer ensemble ces paramètres, car l’un peut compenser l’autre&#xa0;: %1. Donnez à l’un sa valeur connue, et ajustez les autres.</translation>
    </message>
    <message>
        <source>What was measured is no quantity of this system.</source>
        <translation>Ce qui a été mesuré n’est pas une grandeur de ce système.</translation>
    </message>
    <message numerus="yes">
        <source>%1 measured values cannot settle %n parameter(s) with an uncertainty. Measure more, or fit fewer.</source>
        <translation>
            <numerusform>%1 valeurs mesurées ne peuvent pas déterminer %n paramètre avec son incertitude. Il faut plus de mesures.</numerusform>
            <numerusform>%1 valeurs mesurées ne peuvent pas déterminer %n paramètres avec leur incertitude. Il faut plus de mesures, ou moins de paramètres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model blows up before the last measurement. Start from values that are closer.</source>
        <translation>Le modèle diverge avant la dernière mesure. Partez de valeurs plus proches.</translation>
    </message>
    <message>
        <source>The measurements hardly settle %1: they cannot tell it from 0.</source>
        <translation>Les mesures déterminent mal %1&#xa0;: elles ne distinguent pas sa valeur de 0.</translation>
    </message>
    <message>
        <source>This run has no motion to measure.</source>
        <translation>Il n’y a ici aucun mouvement à mesurer.</translation>
    </message>
    <message>
        <source>Simulated measurements</source>
        <translation>Mesures simulées</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustement</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>Écart quadratique</translation>
    </message>
    <message>
        <source>The model does not follow the points in all that is fitted (%1), so these values mean little. Try other parameters, another system or a closer start.</source>
        <translation>Le modèle ne suit pas les points sur tout ce qui est ajusté (%1)&#xa0;: ces valeurs ont peu de sens. Essayez d’autres paramètres, un autre système ou un départ plus proche.</translation>
    </message>
</context>
<context>
    <name>DemoText</name>
    <message>
        <source>Rocket</source>
        <translation>Fusée</translation>
    </message>
    <message>
        <source>No easing</source>
        <translation>Sans lissage</translation>
    </message>
    <message>
        <source>One dot every %1</source>
        <translation>Un point toutes les %1</translation>
    </message>
    <message>
        <source>Between keys %1 and %2: %3 of the time has passed, and %4 of the way is done.</source>
        <translation>Entre les clés %1 et %2&#xa0;: %3 du temps est écoulé, et %4 du trajet est fait.</translation>
    </message>
    <message>
        <source>The time lies between keys %1 and %2.</source>
        <translation>L’instant se situe entre les clés %1 et %2.</translation>
    </message>
    <message>
        <source>Of the time between them, %1 has passed.</source>
        <translation>Du temps qui les sépare, %1 est écoulé.</translation>
    </message>
    <message>
        <source>The easing turns that into %1 of the way.</source>
        <translation>Le lissage en fait %1 du trajet.</translation>
    </message>
    <message>
        <source>The position is blended from the two keys: %1.</source>
        <translation>La position est interpolée entre les deux clés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>départ %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>arrivée %1</translation>
    </message>
    <message>
        <source>The rocket has turned by %1 so far, and heads at %2.</source>
        <translation>La fusée a tourné de %1 jusqu’ici&#xa0;; son cap est de %2.</translation>
    </message>
    <message>
        <source>The plain difference of the two angles is %1.</source>
        <translation>La simple différence des deux angles vaut %1.</translation>
    </message>
    <message>
        <source>With whole turns taken out, it is %1: half a turn at most.</source>
        <translation>Une fois les tours entiers retirés, il reste %1&#xa0;: un demi-tour au plus.</translation>
    </message>
    <message>
        <source>After %1 of the turn, the angle is %2.</source>
        <translation>À %1 de la rotation, l’angle vaut %2.</translation>
    </message>
    <message>
        <source>By a formula</source>
        <translation>Par une formule</translation>
    </message>
    <message>
        <source>By forces</source>
        <translation>Par les forces</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>vent</translation>
    </message>
    <message>
        <source>So far, the formula and the forces give the very same jump.</source>
        <translation>Jusqu’ici, la formule et les forces donnent exactement le même saut.</translation>
    </message>
    <message>
        <source>The formula knows nothing of the wind: the two jumps are %1 apart.</source>
        <translation>La formule ignore le vent&#xa0;: les deux sauts sont à %1 l’un de l’autre.</translation>
    </message>
    <message>
        <source>By the formula, the next position comes from the time alone: %1.</source>
        <translation>Par la formule, la position suivante ne dépend que du temps&#xa0;: %1.</translation>
    </message>
    <message>
        <source>By forces, weight and wind add up to an acceleration of %1.</source>
        <translation>Par les forces, le poids et le vent donnent une accélération de %1.</translation>
    </message>
    <message>
        <source>The next position comes from the last one: %1.</source>
        <translation>La position suivante se déduit de la précédente&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The velocity is kept for the next step: %1.</source>
        <translation>Le vecteur vitesse est gardé pour le pas suivant&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Equal distances in equal times: the speed is %1 all the way.</source>
        <translation>Des distances égales en des durées égales&#xa0;: la vitesse vaut partout %1.</translation>
    </message>
    <message>
        <source>Each stretch between two vertices takes the same time, so the long ones go by faster.</source>
        <translation>Chaque tronçon entre deux sommets prend le même temps&#xa0;: les plus longs sont parcourus plus vite.</translation>
    </message>
    <message>
        <source>The distance along the path is %1.</source>
        <translation>La distance le long du chemin vaut %1.</translation>
    </message>
    <message>
        <source>The time is counted in straight pieces, whatever their lengths: %1.</source>
        <translation>Le temps se compte en segments, quelle que soit leur longueur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Divided by the radius, it is the angle: %1, or %2.</source>
        <translation>Divisée par le rayon, elle donne l’angle&#xa0;: %1, soit %2.</translation>
    </message>
    <message>
        <source>That is %1 of the way along one straight piece of the path.</source>
        <translation>Cela tombe à %1 de l’un des segments du chemin.</translation>
    </message>
    <message>
        <source>The rocket is put at %1, facing along the path.</source>
        <translation>La fusée est placée en %1, dans le sens du chemin.</translation>
    </message>
    <message>
        <source>Angle (°)</source>
        <translation>Angle (°)</translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <translation>Vitesse (m/s)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Sprites and scrolling</source>
        <translation>Sprites et défilement</translation>
    </message>
    <message>
        <source>Spinning</source>
        <translation>Rotation sur place</translation>
    </message>
    <message>
        <source>Following a path</source>
        <translation>Suivre un chemin</translation>
    </message>
    <message>
        <source>Parent and child</source>
        <translation>Parent et enfant</translation>
    </message>
    <message>
        <source>Order of operations</source>
        <translation>Ordre des opérations</translation>
    </message>
    <message>
        <source>Keyframes</source>
        <translation>Images clés</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Changer de cap</translation>
    </message>
    <message>
        <source>Formula or forces</source>
        <translation>Formule ou forces</translation>
    </message>
    <message>
        <source>Scale, rotate, translate</source>
        <translation>Échelle, rotation, translation</translation>
    </message>
    <message>
        <source>Scale, translate, rotate</source>
        <translation>Échelle, translation, rotation</translation>
    </message>
    <message>
        <source>Rotate, scale, translate</source>
        <translation>Rotation, échelle, translation</translation>
    </message>
    <message>
        <source>Rotate, translate, scale</source>
        <translation>Rotation, translation, échelle</translation>
    </message>
    <message>
        <source>Translate, scale, rotate</source>
        <translation>Translation, échelle, rotation</translation>
    </message>
    <message>
        <source>Translate, rotate, scale</source>
        <translation>Translation, rotation, échelle</translation>
    </message>
    <message>
        <source>Slow start</source>
        <translation>Départ lent</translation>
    </message>
    <message>
        <source>Slow end</source>
        <translation>Arrivée lente</translation>
    </message>
    <message>
        <source>Slow start and end</source>
        <translation>Départ et arrivée lents</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Procedural animation</source>
        <translation>Animation procédurale</translation>
    </message>
    <message>
        <source>Move things with formulas, paths and keyframes.</source>
        <translation>Animez avec des formules, des chemins et des images clés.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Even speed</source>
        <translation>Vitesse constante</translation>
    </message>
    <message>
        <source>Smooth curve</source>
        <translation>Courbe lisse</translation>
    </message>
    <message>
        <source>Pictures a second</source>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Parallaxe</translation>
    </message>
    <message>
        <source>P x</source>
        <translation>x de P</translation>
    </message>
    <message>
        <source>P y</source>
        <translation>y de P</translation>
    </message>
    <message>
        <source>Parent’s spin</source>
        <translation>ω du parent</translation>
    </message>
    <message>
        <source>Child’s spin</source>
        <translation>ω de l’enfant</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Bras</translation>
    </message>
    <message>
        <source>Parent x</source>
        <translation>x du parent</translation>
    </message>
    <message>
        <source>Parent y</source>
        <translation>y du parent</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Scale x</source>
        <translation>Échelle x</translation>
    </message>
    <message>
        <source>Scale y</source>
        <translation>Échelle y</translation>
    </message>
    <message>
        <source>Translation x</source>
        <translation>Translation x</translation>
    </message>
    <message>
        <source>Translation y</source>
        <translation>Translation y</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Lissage</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>By the short way</source>
        <translation>Par le plus court</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>Draw as time goes</source>
        <translation>Tracer au fil du temps</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Key %1 x</source>
        <translation>x de la clé %1</translation>
    </message>
    <message>
        <source>Key %1 y</source>
        <translation>y de la clé %1</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Caméra</translation>
    </message>
    <message>
        <source>The runner stays in place and shows picture %1. Only the scenery slides.</source>
        <translation>Le coureur reste sur place et montre l’image %1. Seul le décor défile.</translation>
    </message>
    <message>
        <source>The pictures come round in a cycle: it is the turn of number %1.</source>
        <translation>Les images reviennent en boucle&#xa0;: c’est au tour de l’image %1.</translation>
    </message>
    <message>
        <source>The camera has travelled %1.</source>
        <translation>La caméra a parcouru %1.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Arbres</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Montagnes</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Plans</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>profondeur</translation>
    </message>
    <message>
        <source>shift (m)</source>
        <translation>décalage (m)</translation>
    </message>
    <message>
        <source>%1: at depth %2, the layer has slid %3 to the left.</source>
        <translation>%1&#xa0;: à la profondeur %2, le plan a glissé de %3 vers la gauche.</translation>
    </message>
    <message>
        <source>The angle is %1. P started at %2 and is now at %3.</source>
        <translation>L’angle vaut %1. Parti de %2, P est maintenant en %3.</translation>
    </message>
    <message>
        <source>The angle comes from the time alone: %1, or %2.</source>
        <translation>L’angle ne dépend que du temps&#xa0;: %1, soit %2.</translation>
    </message>
    <message>
        <source>The new x mixes the old x and y: %1.</source>
        <translation>Le nouveau x combine les anciens x et y&#xa0;: %1.</translation>
    </message>
    <message>
        <source>So does the new y: %1. The distance to the centre has not changed.</source>
        <translation>Le nouveau y aussi&#xa0;: %1. La distance au centre n’a pas changé.</translation>
    </message>
    <message>
        <source>parent</source>
        <translation>parent</translation>
    </message>
    <message>
        <source>child</source>
        <translation>enfant</translation>
    </message>
    <message>
        <source>P in each frame</source>
        <translation>P dans chaque repère</translation>
    </message>
    <message>
        <source>world</source>
        <translation>monde</translation>
    </message>
    <message>
        <source>P stays at %1 for the child. It is at %2 for the parent, and at %3 in the world.</source>
        <translation>P reste en %1 pour l’enfant. Il est en %2 pour le parent, et en %3 dans le monde.</translation>
    </message>
    <message>
        <source>Turn P by the child’s angle, %1: %2.</source>
        <translation>On tourne P de l’angle de l’enfant, %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Add the child’s position: P is at %1 in the parent’s frame.</source>
        <translation>On ajoute la position de l’enfant&#xa0;: P est en %1 dans le repère du parent.</translation>
    </message>
    <message>
        <source>Turn that by the parent’s angle, %1: %2.</source>
        <translation>On tourne le résultat de l’angle du parent, %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Add the parent’s position: P is at %1 in the world.</source>
        <translation>On ajoute la position du parent&#xa0;: P est en %1 dans le monde.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>target</source>
        <translation>cible</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>mise à l’échelle</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>rotation</translation>
    </message>
    <message>
        <source>translation</source>
        <translation>translation</translation>
    </message>
    <message>
        <source>After the %1, as far as it has gone, the nose is at %2.</source>
        <translation>Après la %1, au point où elle en est, le nez est en %2.</translation>
    </message>
    <message>
        <source>Operation %1 of 3: %2. Each acts on the result of those before.</source>
        <translation>Opération %1 sur 3&#xa0;: %2. Chacune agit sur le résultat des précédentes.</translation>
    </message>
    <message>
        <source>Exact path, with the wind</source>
        <translation>Trajectoire exacte, avec le vent</translation>
    </message>
    <message>
        <source>Angular speed ω</source>
        <translation>Vitesse angulaire ω</translation>
    </message>
    <message>
        <source>In this order (%1, %2, %3), the rocket lands on its target.</source>
        <translation>Dans cet ordre (%1, %2, %3), la fusée arrive sur sa cible.</translation>
    </message>
    <message>
        <source>In this order (%1, %2, %3), the rocket misses its target.</source>
        <translation>Dans cet ordre (%1, %2, %3), la fusée manque sa cible.</translation>
    </message>
</context>
<context>
    <name>DraftText</name>
    <message>
        <source>This folder cannot be created.</source>
        <translation>Ce dossier ne peut pas être créé.</translation>
    </message>
</context>
<context>
    <name>DrawText</name>
    <message>
        <source>The answer is not a number in this scene.</source>
        <translation>La réponse n’est pas un nombre dans cette scène.</translation>
    </message>
    <message>
        <source>%1 gives no number for %2.</source>
        <translation>%1 ne donne aucun nombre pour %2.</translation>
    </message>
    <message>
        <source>In the values of %1: %2</source>
        <translation>Dans les valeurs de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>In the condition: %1</source>
        <translation>Dans la condition&#xa0;: %1</translation>
    </message>
    <message>
        <source>No more different variants were found after number %1. Ask for fewer, or widen the values.</source>
        <translation>Aucun autre sujet différent n’a été trouvé après le numéro %1. Demandez-en moins, ou élargissez les valeurs.</translation>
    </message>
    <message>
        <source>No draw gives a scene that can be used.</source>
        <translation>Aucun tirage ne donne une scène utilisable.</translation>
    </message>
    <message>
        <source>In every draw, an answer is not a number.</source>
        <translation>À chaque tirage, une réponse n’est pas un nombre.</translation>
    </message>
    <message>
        <source>In every draw, a mistake gives nearly the right answer. Tighten the tolerance, or change the values.</source>
        <translation>À chaque tirage, une erreur donne presque la bonne réponse. Resserrez la tolérance, ou changez les valeurs.</translation>
    </message>
    <message>
        <source>In every draw, the least change of the scene changes an answer. Change the values.</source>
        <translation>À chaque tirage, le moindre changement de la scène change une réponse. Changez les valeurs.</translation>
    </message>
    <message>
        <source>No draw meets the condition %1. Widen the values, or loosen it.</source>
        <translation>Aucun tirage ne remplit la condition %1. Élargissez les valeurs, ou assouplissez-la.</translation>
    </message>
    <message>
        <source>The scene has no body %1.</source>
        <translation>La scène n’a pas de corps %1.</translation>
    </message>
    <message>
        <source>This body has no %1.</source>
        <translation>Ce corps n’a pas de %1.</translation>
    </message>
    <message>
        <source>%1 is not a number, so it cannot be drawn.</source>
        <translation>%1 n’est pas un nombre, et ne peut donc pas faire l’objet d’un tirage.</translation>
    </message>
    <message>
        <source>Give the values of %1, such as “8 to 20 by 0.5” or “1; 2; 5”.</source>
        <translation>Donnez les valeurs de %1, par exemple «&#xa0;8 à 20 par 0,5&#xa0;» ou «&#xa0;1&#xa0;; 2&#xa0;; 5&#xa0;».</translation>
    </message>
    <message>
        <source>Two values are named %1. Letter case does not tell them apart.</source>
        <translation>Deux valeurs s’appellent %1. Les majuscules ne les distinguent pas.</translation>
    </message>
    <message>
        <source>Two values set %1.</source>
        <translation>Deux valeurs fixent %1.</translation>
    </message>
    <message>
        <source>An exercise has at most %1 values.</source>
        <translation>Un exercice a au plus %1 valeurs.</translation>
    </message>
    <message>
        <source>A condition needs values to draw.</source>
        <translation>Une condition demande des valeurs à tirer.</translation>
    </message>
</context>
<context>
    <name>DropScriptText</name>
    <message>
        <source>The script follows the ball&apos;s height over level ground. Turn off the slope and the paddle and, with friction or air, the walls.</source>
        <translation>Le script suit la hauteur de la balle sur un sol horizontal. Retirez la pente, la raquette et, s’il y a du frottement ou de l’air, les murs.</translation>
    </message>
    <message>
        <source>the bug: it is turned round even when it is leaving</source>
        <translation>le bogue&#xa0;: elle fait demi-tour même quand elle ressort</translation>
    </message>
    <message>
        <source>put it back on the ground</source>
        <translation>on la repose sur le sol</translation>
    </message>
    <message>
        <source>Move a whole step, and only then look at the ground.</source>
        <translation>Avancer d’un pas entier, et seulement ensuite regarder le sol.</translation>
    </message>
    <message>
        <source>When y + v t + a t²/2 comes down to 0.</source>
        <translation>L’instant où y + v t + a t²/2 descend à 0.</translation>
    </message>
    <message>
        <source>Fly to the very instant of each impact, then use what is left of the step.</source>
        <translation>Voler jusqu’à l’instant exact de chaque choc, puis finir le pas.</translation>
    </message>
    <message>
        <source>until the ball rests</source>
        <translation>tant que la balle n’est pas au repos</translation>
    </message>
    <message>
        <source>The height of a bouncing ball. Written by Rebond: change a value and run it again.</source>
        <translation>La hauteur d’une balle qui rebondit. Écrit par Rebond&#xa0;: changez une valeur et relancez.</translation>
    </message>
    <message>
        <source>time step, in s</source>
        <translation>pas de temps, en s</translation>
    </message>
    <message>
        <source>in s</source>
        <translation>en s</translation>
    </message>
    <message>
        <source>gravity, in m/s²</source>
        <translation>intensité de la pesanteur, en m/s²</translation>
    </message>
    <message>
        <source>slowing by the air, per second</source>
        <translation>freinage par l’air, par seconde</translation>
    </message>
    <message>
        <source>restitution: the share of the speed that a bounce keeps</source>
        <translation>restitution&#xa0;: la part de la vitesse qu’un rebond conserve</translation>
    </message>
    <message>
        <source>a slower rebound stops the ball, in m/s</source>
        <translation>un rebond plus lent arrête la balle, en m/s</translation>
    </message>
    <message>
        <source>initial height, in m</source>
        <translation>hauteur initiale, en m</translation>
    </message>
    <message>
        <source>initial upward velocity, in m/s</source>
        <translation>vitesse initiale vers le haut, en m/s</translation>
    </message>
    <message>
        <source>The velocity just after hitting the ground.</source>
        <translation>La vitesse juste après le choc sur le sol.</translation>
    </message>
    <message>
        <source>Repeat one method&apos;s step, and keep every result.</source>
        <translation>Répéter le pas d’une méthode, et garder chaque résultat.</translation>
    </message>
    <message>
        <source>A much shorter step stands for the true motion.</source>
        <translation>Un pas bien plus court tient lieu de mouvement vrai.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>à la fin</translation>
    </message>
    <message>
        <source>The script plots the height or the velocity. Choose one of those views.</source>
        <translation>Le script trace la hauteur ou la vitesse. Choisissez l’une de ces vues.</translation>
    </message>
</context>
<context>
    <name>ErrorText</name>
    <message>
        <source>Did you mean %1?</source>
        <translation>Vouliez-vous dire %1&#xa0;?</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Choix possibles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>ExerciseText</name>
    <message>
        <source>Values to draw</source>
        <translation>Valeurs à tirer</translation>
    </message>
    <message>
        <source>It sets</source>
        <translation>Elle fixe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>8 to 20 by 0.5</source>
        <translation>8 à 20 par 0,5</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Interrompu.</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Seulement si</translation>
    </message>
    <message>
        <source>A condition, such as depth &gt; 0.5 (optional)</source>
        <translation>Une condition, comme depth &gt; 0,5 (facultatif)</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Each student gets other values. Write a range, such as “8 to 20 by 0.5”, a list, such as “1; 2; 5”, or a formula over the names above.</source>
        <translation>Chaque élève reçoit d’autres valeurs. Écrivez un intervalle, comme «&#xa0;8 à 20 par 0,5&#xa0;», une liste, comme «&#xa0;1&#xa0;; 2&#xa0;; 5&#xa0;», ou une formule avec les noms des lignes précédentes.</translation>
    </message>
    <message>
        <source>Numeric question</source>
        <translation>Question numérique</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>How far does the ball go?</source>
        <translation>À quelle distance la balle retombe-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>A number, a value or a formula</source>
        <translation>Un nombre, une valeur ou une formule</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>A wrong method gives</source>
        <translation>Une méthode fausse donne</translation>
    </message>
    <message>
        <source>A formula (optional)</source>
        <translation>Une formule (facultatif)</translation>
    </message>
    <message>
        <source>Tell that student</source>
        <translation>Dire à cet élève</translation>
    </message>
    <message>
        <source>Write the question and its answer.</source>
        <translation>Écrivez la question et sa réponse.</translation>
    </message>
    <message>
        <source>Its solution.</source>
        <translation>Sa solution.</translation>
    </message>
    <message>
        <source>Given: %1.</source>
        <translation>Données&#xa0;: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
</context>
<context>
    <name>ExportText</name>
    <message>
        <source>The extension %1 names no format that Rebond writes. Use one of: %2.</source>
        <translation>L’extension %1 ne désigne aucun format que Rebond sait écrire. Choix possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>These charts do not share their rows. Export them one at a time.</source>
        <translation>Ces graphiques n’ont pas les mêmes lignes. Exportez-les un par un.</translation>
    </message>
    <message>
        <source>This lab has no Python script. These have one: %1.</source>
        <translation>Ce labo n’a pas de script Python. Ceux-ci en ont un&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A figure holds one picture, and any charts. Export %1 apart.</source>
        <translation>Une figure contient un seul dessin, et autant de graphiques que vous voulez. Exportez %1 à part.</translation>
    </message>
</context>
<context>
    <name>FigureText</name>
    <message>
        <source>The picture would be %L1 × %L2 pixels, and the limit is %L3 a side. Lower the size or the resolution.</source>
        <translation>L’image ferait %L1 × %L2 pixels, or la limite est de %L3 par côté. Réduisez la taille ou la résolution.</translation>
    </message>
    <message>
        <source>Each side of a figure must be from %1 to %2 cm, and at most %L3 pixels in a picture.</source>
        <translation>Chaque côté d’une figure doit mesurer de %1 à %2&#xa0;cm, et au plus %L3 pixels pour une image.</translation>
    </message>
    <message>
        <source>There is not enough memory for this picture. Lower the size or the resolution.</source>
        <translation>La mémoire ne suffit pas pour cette image. Réduisez la taille ou la résolution.</translation>
    </message>
    <message>
        <source>The printer cannot be reached.</source>
        <translation>L’imprimante est injoignable.</translation>
    </message>
    <message>
        <source>This picture carries no scene. It was not exported by Rebond, or another program has saved it since.</source>
        <translation>Cette image ne contient pas de scène. Elle ne vient pas de Rebond, ou un autre logiciel l’a enregistrée depuis.</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>C’est un dossier, et non un fichier.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Impossible de lire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Le fichier dépasse la limite de %1&#xa0;Mo.</translation>
    </message>
    <message>
        <source>The text is not in UTF-8. Save the file again with that encoding.</source>
        <translation>Le texte n’est pas en UTF-8. Enregistrez de nouveau le fichier avec cet encodage.</translation>
    </message>
    <message>
        <source>The file cannot be written: its folder does not exist.</source>
        <translation>Impossible d’écrire le fichier&#xa0;: son dossier n’existe pas.</translation>
    </message>
    <message>
        <source>The file cannot be written: a folder or a device has this name.</source>
        <translation>Impossible d’écrire le fichier&#xa0;: un dossier ou un périphérique porte ce nom.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Impossible d’écrire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file cannot be written: it is read-only.</source>
        <translation>Impossible d’écrire le fichier&#xa0;: il est en lecture seule.</translation>
    </message>
</context>
<context>
    <name>FitText</name>
    <message>
        <source>Fit the model</source>
        <translation>Ajuster le modèle</translation>
    </message>
    <message>
        <source>Tick what is to be found from the measurements. The rest keep these values.</source>
        <translation>Cochez ce qu’il faut déduire des mesures. Le reste garde ces valeurs.</translation>
    </message>
    <message>
        <source>Stopped. Nothing was changed.</source>
        <translation>Arrêté. Rien n’a changé.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuster</translation>
    </message>
</context>
<context>
    <name>FormulaText</name>
    <message>
        <source>Unknown value %1.</source>
        <translation>Valeur %1 inconnue.</translation>
    </message>
    <message>
        <source>%1 has the wrong number of arguments. Separate them with semicolons.</source>
        <translation>%1 n’a pas le bon nombre d’arguments. Séparez-les par des points-virgules.</translation>
    </message>
    <message>
        <source>A closing bracket is missing in %1.</source>
        <translation>Il manque une parenthèse fermante dans %1.</translation>
    </message>
    <message>
        <source>The formula %1 is incomplete.</source>
        <translation>La formule %1 est incomplète.</translation>
    </message>
    <message>
        <source>The formula cannot be read from %1.</source>
        <translation>La formule est illisible à partir de %1.</translation>
    </message>
    <message>
        <source>A formula has at most %L1 characters.</source>
        <translation>Une formule compte au plus %L1 caractères.</translation>
    </message>
    <message>
        <source>A semicolon only separates the arguments of a function. Join conditions with &amp;&amp; or ||.</source>
        <translation>Le point-virgule ne sépare que les arguments d’une fonction. Reliez les conditions par &amp;&amp; ou ||.</translation>
    </message>
    <message>
        <source>An operator, such as *, is missing before %1.</source>
        <translation>Il manque un opérateur, par exemple *, devant %1.</translation>
    </message>
    <message>
        <source>This can be read in two ways. Add brackets, as in 1/(2π), or a sign *.</source>
        <translation>Ceci peut se lire de deux façons. Ajoutez des parenthèses, comme dans 1/(2π), ou un signe *.</translation>
    </message>
    <message>
        <source>%1 needs brackets around its argument.</source>
        <translation>Il faut des parenthèses autour de l’argument de %1.</translation>
    </message>
    <message>
        <source>A comma is a decimal mark. Separate arguments with a semicolon, as in %1(3; 2).</source>
        <translation>La virgule est un séparateur décimal. Séparez les arguments par un point-virgule, comme dans %1(3&#xa0;; 2).</translation>
    </message>
    <message>
        <source>It takes too long to typeset, and was stopped.</source>
        <translation>Sa composition est trop longue et a été arrêtée.</translation>
    </message>
    <message>
        <source>%1 cannot be a name. Use letters with no accent, then perhaps digits.</source>
        <translation>%1 ne peut pas être un nom. Prenez des lettres sans accent, puis éventuellement des chiffres.</translation>
    </message>
    <message>
        <source>%1 already has a meaning in formulas. Choose another name.</source>
        <translation>%1 a déjà un sens dans les formules. Choisissez un autre nom.</translation>
    </message>
</context>
<context>
    <name>GiveawayText</name>
    <message>
        <source>The step&apos;s title gives away the answer to this question.</source>
        <translation>Le titre de l’étape donne la réponse à cette question.</translation>
    </message>
    <message>
        <source>The step&apos;s text gives away the answer to this question.</source>
        <translation>Le texte de l’étape donne la réponse à cette question.</translation>
    </message>
    <message>
        <source>The live value %1 gives away the answer to this question.</source>
        <translation>La valeur %1 donne la réponse à cette question.</translation>
    </message>
    <message>
        <source>The scene gives away the answer to this question.</source>
        <translation>La scène donne la réponse à cette question.</translation>
    </message>
</context>
<context>
    <name>GjkText</name>
    <message>
        <source>GJK only sees the convex hulls, and they meet. For the concave shape itself, its answer is wrong.</source>
        <translation>GJK ne voit que les enveloppes convexes, qui se rencontrent. Pour la forme concave elle-même, sa réponse est fausse.</translation>
    </message>
    <message>
        <source>The origin lies on the edge of the difference: the shapes touch.</source>
        <translation>L’origine est sur le bord de la différence&#xa0;: les formes se touchent.</translation>
    </message>
    <message>
        <source>That is for the convex hulls.</source>
        <translation>Cela vaut pour les enveloppes convexes.</translation>
    </message>
    <message>
        <source>The origin is %1 inside the difference: %2 must move that far along %3.</source>
        <translation>L’origine est enfoncée de %1 dans la différence&#xa0;: %2 doit se déplacer d’autant selon %3.</translation>
    </message>
    <message>
        <source>The origin is %1 from the difference: that is the distance between the shapes.</source>
        <translation>L’origine est à %1 de la différence&#xa0;: c’est la distance entre les formes.</translation>
    </message>
    <message>
        <source>Corner of the difference</source>
        <translation>Sommet de la différence</translation>
    </message>
    <message>
        <source>The farthest point of the difference along d is %1.</source>
        <translation>Le point de la différence le plus avancé selon d est %1.</translation>
    </message>
    <message>
        <source>GJK and EPA</source>
        <translation>GJK et EPA</translation>
    </message>
    <message>
        <source>The difference alone</source>
        <translation>La différence seule</translation>
    </message>
    <message>
        <source>One support point</source>
        <translation>Un point de support</translation>
    </message>
    <message>
        <source>Two shapes become one, and a search for the origin.</source>
        <translation>Deux formes n’en font plus qu’une, où l’on cherche l’origine.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Every difference of vertices</source>
        <translation>Toutes les différences de sommets</translation>
    </message>
    <message>
        <source>Overlapping polygons</source>
        <translation>Polygones qui se recouvrent</translation>
    </message>
    <message>
        <source>Curved shapes</source>
        <translation>Formes arrondies</translation>
    </message>
    <message>
        <source>Start from the support point in any direction: here, to the right.</source>
        <translation>On part du point de support dans une direction quelconque&#xa0;: ici, vers la droite.</translation>
    </message>
    <message>
        <source>The triangle surrounds the origin: its nearest point v is the origin itself.</source>
        <translation>Le triangle entoure l’origine&#xa0;: son point le plus proche v est l’origine elle-même.</translation>
    </message>
    <message>
        <source>The point v of the simplex that is nearest to the origin is %1 away.</source>
        <translation>Le point du simplexe le plus proche de l’origine, v, se trouve à %1.</translation>
    </message>
    <message>
        <source>Search from v towards the origin: d = %1.</source>
        <translation>On cherche de v vers l’origine&#xa0;: d&#xa0;=&#xa0;%1.</translation>
    </message>
    <message>
        <source>The farthest point of %1 that way, less the farthest of %2 the other way, gives w. It gains %3.</source>
        <translation>Le point de %1 le plus avancé dans ce sens, moins celui de %2 dans l’autre, donne w. On gagne %3.</translation>
    </message>
    <message>
        <source>With w, the simplex becomes a segment.</source>
        <translation>Avec w, le simplexe devient un segment.</translation>
    </message>
    <message>
        <source>With w, the simplex becomes a triangle.</source>
        <translation>Avec w, le simplexe devient un triangle.</translation>
    </message>
    <message>
        <source>The difference holds the origin, so the shapes meet. EPA will find how deep.</source>
        <translation>La différence contient l’origine&#xa0;: les formes se rencontrent. EPA va trouver la profondeur.</translation>
    </message>
    <message>
        <source>Nothing is gained: the cores are %1 apart. The radii, %2 together, are still to be taken off.</source>
        <translation>On ne gagne rien&#xa0;: les noyaux sont à %1 l’un de l’autre. Il reste à retrancher les rayons, soit %2.</translation>
    </message>
    <message>
        <source>Nothing is gained: no point of the difference is nearer than v.</source>
        <translation>On ne gagne rien&#xa0;: aucun point de la différence n’est plus proche que v.</translation>
    </message>
    <message>
        <source>The side of the polygon that is nearest to the origin is %1 away. Search along its normal.</source>
        <translation>Le côté du polygone le plus proche de l’origine se trouve à %1. On cherche selon sa normale.</translation>
    </message>
    <message>
        <source>That side was not the edge of the difference: the polygon grows out to w.</source>
        <translation>Ce côté n’était pas le bord de la différence&#xa0;: le polygone s’étend jusqu’à w.</translation>
    </message>
    <message>
        <source>Nothing is gained: this side is on the edge. The radii, %1 together, are still to be added.</source>
        <translation>On ne gagne rien&#xa0;: ce côté est sur le bord. Il reste à ajouter les rayons, soit %1.</translation>
    </message>
    <message>
        <source>Nothing is gained: this side is on the edge of the difference.</source>
        <translation>On ne gagne rien&#xa0;: ce côté est sur le bord de la différence.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Itérations</translation>
    </message>
    <message>
        <source>distance (m)</source>
        <translation>distance (m)</translation>
    </message>
    <message>
        <source>gain (m)</source>
        <translation>gain (m)</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>verdict</translation>
    </message>
    <message>
        <source>iteration %1</source>
        <translation>itération %1</translation>
    </message>
    <message>
        <source>Vertices that it does not need are dropped.</source>
        <translation>Les sommets inutiles sont retirés.</translation>
    </message>
</context>
<context>
    <name>GlossaryText</name>
    <message>
        <source>Glossary</source>
        <translation>Glossaire</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Chercher un mot</translation>
    </message>
</context>
<context>
    <name>HandoutText</name>
    <message>
        <source>The figure of this step</source>
        <translation>La figure de cette étape</translation>
    </message>
    <message>
        <source>Moodle needs two answers or more, and a right one, in the step %1.</source>
        <translation>Moodle demande au moins deux réponses, dont une juste, à l’étape %1.</translation>
    </message>
    <message>
        <source>Give the number alone, in %1.</source>
        <translation>Donnez le nombre seul, en %1.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Question %1</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>Answer key · seed %1</source>
        <translation>Corrigé · graine %1</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>There is no question to set. An exercise needs one, such as “&gt; [!ANSWER] depth ± 0.05 m”.</source>
        <translation>Il n’y a aucune question à poser. Un exercice en demande une, par exemple «&#xa0;&gt; [!ANSWER] depth ± 0,05 m&#xa0;».</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>Sujet %1</translation>
    </message>
    <message>
        <source>End the name of a file of exercises with .pdf, .tex, .xml or .json.</source>
        <translation>Terminez le nom d’un fichier d’exercices par .pdf, .tex, .xml ou .json.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prédisez</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>Pour l’enseignant</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>A solution</source>
        <translation>Une solution</translation>
    </message>
    <message>
        <source>A solution: %1</source>
        <translation>Une solution&#xa0;: %1</translation>
    </message>
    <message>
        <source>The code is printed in step %1.</source>
        <translation>Le code est imprimé à l’étape %1.</translation>
    </message>
    <message>
        <source>Answer copy</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Exercise:</source>
        <translation>Exercice&#xa0;:</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Réponse&#xa0;:</translation>
    </message>
    <message>
        <source>End a handout&apos;s name with .pdf, .tex or .html.</source>
        <translation>Terminez le nom d’un polycopié par .pdf, .tex ou .html.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 turned by %2</source>
        <translation>%1&#xa0;: rotation de %2</translation>
    </message>
    <message>
        <source>The folder for the figures cannot be made.</source>
        <translation>Impossible de créer le dossier des figures.</translation>
    </message>
    <message>
        <source>Read why</source>
        <translation>Lire le cours</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>Voir une solution</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>Instant</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>C’est juste.</translation>
    </message>
    <message>
        <source>Not this one.</source>
        <translation>Ce n’est pas celle-ci.</translation>
    </message>
    <message>
        <source>That is not the answer.</source>
        <translation>Ce n’est pas la réponse.</translation>
    </message>
    <message>
        <source>Type a number, such as 1.5 or 3/2.</source>
        <translation>Tapez un nombre, comme 1,5 ou 3/2.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2</source>
        <translation>Réponses justes du premier coup&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>The figures and the questions need JavaScript.</source>
        <translation>Les figures et les questions demandent JavaScript.</translation>
    </message>
    <message>
        <source>The web page would weigh more than 5 MB. Cut the lesson in two, or use fewer pictures.</source>
        <translation>La page web pèserait plus de 5 Mo. Coupez la leçon en deux, ou mettez moins d’images.</translation>
    </message>
    <message>
        <source>Did you find %1?</source>
        <translation>Vous avez trouvé %1&#xa0;?</translation>
    </message>
</context>
<context>
    <name>JsonText</name>
    <message>
        <source>A number with a decimal comma needs quotation marks: write 0.5 or &quot;0,5&quot;.</source>
        <translation>Un nombre à virgule demande des guillemets&#xa0;: écrivez 0.5 ou &quot;0,5&quot;.</translation>
    </message>
    <message>
        <source>A fraction needs quotation marks: write &quot;1/30&quot;.</source>
        <translation>Une fraction demande des guillemets&#xa0;: écrivez &quot;1/30&quot;.</translation>
    </message>
    <message>
        <source>Remove the comma before the closing bracket.</source>
        <translation>Retirez la virgule qui précède le crochet fermant ou l’accolade fermante.</translation>
    </message>
    <message>
        <source>Use straight double quotation marks.</source>
        <translation>Utilisez des guillemets doubles droits.</translation>
    </message>
    <message>
        <source>JSON allows no comments.</source>
        <translation>Le format JSON n’admet pas de commentaires.</translation>
    </message>
    <message>
        <source>Replace the no-break spaces with ordinary ones.</source>
        <translation>Remplacez les espaces insécables par des espaces ordinaires.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>Malformed JSON at column %1: %2.</source>
        <translation>JSON mal formé à la colonne %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The key %1 appears twice. Keep one.</source>
        <translation>La clé %1 apparaît deux fois. N’en gardez qu’une.</translation>
    </message>
    <message>
        <source>Text in quotation marks is needed here.</source>
        <translation>Il faut ici un texte entre guillemets.</translation>
    </message>
    <message>
        <source>A list in square brackets is needed here.</source>
        <translation>Il faut ici une liste entre crochets.</translation>
    </message>
    <message>
        <source>An object in curly brackets is needed here.</source>
        <translation>Il faut ici un objet entre accolades.</translation>
    </message>
    <message>
        <source>The key %1 is missing.</source>
        <translation>Il manque la clé %1.</translation>
    </message>
    <message>
        <source>Unknown key %1.</source>
        <translation>Clé %1 inconnue.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Remove the lines of backquotes around it.</source>
        <translation>Retirez les lignes d’accents graves qui l’entourent.</translation>
    </message>
    <message>
        <source>Write true and false in lower case.</source>
        <translation>Écrivez true et false en minuscules.</translation>
    </message>
    <message>
        <source>Write the minus sign as a plain hyphen: -1.</source>
        <translation>Écrivez le signe moins avec un simple tiret&#xa0;: -1.</translation>
    </message>
    <message>
        <source>Write true or false here.</source>
        <translation>Écrivez ici true ou false.</translation>
    </message>
</context>
<context>
    <name>LayoutText</name>
    <message>
        <source>This picture has a different scale on each axis, so it cannot be printed to a scale.</source>
        <translation>Cette image n’a pas la même échelle sur ses deux axes&#xa0;: elle ne peut pas être imprimée à l’échelle.</translation>
    </message>
    <message>
        <source>At this scale the picture does not fit. Enlarge the figure, or take 1 cm for %1 or more.</source>
        <translation>À cette échelle, l’image ne tient pas. Agrandissez la figure, ou prenez 1&#xa0;cm pour %1 ou plus.</translation>
    </message>
    <message>
        <source>Scale: 1 cm for %1, when printed at 100%</source>
        <translation>Échelle&#xa0;: 1&#xa0;cm pour %1, en imprimant à 100&#xa0;%</translation>
    </message>
    <message>
        <source>%1 and for %2</source>
        <translation>%1 et pour %2</translation>
    </message>
    <message>
        <source>The table does not fit. Make the figure %1 wider.</source>
        <translation>Le tableau ne tient pas. Élargissez la figure de %1.</translation>
    </message>
    <message>
        <source>The table does not fit. Make the figure %1 taller, or export it as CSV.</source>
        <translation>Le tableau ne tient pas. Augmentez la hauteur de la figure de %1, ou exportez-le en CSV.</translation>
    </message>
</context>
<context>
    <name>LoopText</name>
    <message>
        <source>%1 have passed. The cap keeps %2, and the rest is dropped.</source>
        <translation>Il s’est écoulé %1. Le plafond en garde %2, et le reste est abandonné.</translation>
    </message>
    <message>
        <source>%1 have passed since the last frame.</source>
        <translation>Il s’est écoulé %1 depuis la dernière image.</translation>
    </message>
    <message>
        <source>The accumulator now holds %1, and a step takes %2.</source>
        <translation>L’accumulateur contient maintenant %1, et un pas en consomme %2.</translation>
    </message>
    <message>
        <source>One step of %1 gives y = %2, and will leave %3 in the accumulator.</source>
        <translation>Un pas de %1 donne y = %2, et laissera %3 dans l’accumulateur.</translation>
    </message>
    <message>
        <source>%1 have passed, and the game moves on by %2: y = %3.</source>
        <translation>Il s’est écoulé %1, et le jeu avance de %2&#xa0;: y = %3.</translation>
    </message>
    <message>
        <source>The frame is drawn %1 of the way from the previous state to the latest: y = %2.</source>
        <translation>L’image est dessinée à %1 du chemin entre l’état précédent et le dernier&#xa0;: y = %2.</translation>
    </message>
    <message>
        <source>The frame is drawn at the latest state: y = %1.</source>
        <translation>L’image montre le dernier état&#xa0;: y = %1.</translation>
    </message>
    <message>
        <source>The jump starts at the same instant, with the same velocity, everywhere.</source>
        <translation>Le saut commence partout au même instant, avec la même vitesse.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Solution exacte</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Jusqu’ici</translation>
    </message>
    <message>
        <source>peak (m)</source>
        <translation>sommet (m)</translation>
    </message>
    <message>
        <source>lands at (s)</source>
        <translation>retombe à (s)</translation>
    </message>
    <message>
        <source>One step a frame</source>
        <translation>Un pas par image</translation>
    </message>
    <message>
        <source>Delta time</source>
        <translation>Pas variable (delta time)</translation>
    </message>
    <message>
        <source>Fixed step</source>
        <translation>Pas fixe</translation>
    </message>
    <message>
        <source>Fixed step, interpolated</source>
        <translation>Pas fixe, interpolé</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>Durée d’image</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>Temps du jeu</translation>
    </message>
    <message>
        <source>The game loop</source>
        <translation>La boucle de jeu</translation>
    </message>
    <message>
        <source>Play one jump on a slow, a usual and a fast computer.</source>
        <translation>Jouez le même saut sur trois ordinateurs, du plus lent au plus rapide.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Boucle</translation>
    </message>
    <message>
        <source>Time step h</source>
        <translation>Pas de temps h</translation>
    </message>
    <message>
        <source>Frame rate A</source>
        <translation>Cadence A</translation>
    </message>
    <message>
        <source>Frame rate B</source>
        <translation>Cadence B</translation>
    </message>
    <message>
        <source>Frame rate C</source>
        <translation>Cadence C</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>Ordinateurs</translation>
    </message>
    <message>
        <source>Followed</source>
        <translation>Suivi</translation>
    </message>
    <message>
        <source>Draw as time goes</source>
        <translation>Tracer au fil du temps</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Irrégularité</translation>
    </message>
    <message>
        <source>Cap the catching up</source>
        <translation>Plafonner le rattrapage</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Plafond</translation>
    </message>
    <message>
        <source>Take-off speed</source>
        <translation>Vitesse initiale</translation>
    </message>
    <message>
        <source>Gravity g</source>
        <translation>Pesanteur g</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>temps réel</translation>
    </message>
    <message>
        <source>Real time t (s)</source>
        <translation>Temps réel t (s)</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 images/s</translation>
    </message>
    <message>
        <source>Height (m)</source>
        <translation>Hauteur (m)</translation>
    </message>
    <message>
        <source>Frame time (ms)</source>
        <translation>Durée d’image (ms)</translation>
    </message>
    <message>
        <source>Updates in the frame</source>
        <translation>Nombre de pas par image</translation>
    </message>
    <message>
        <source>Game time (s)</source>
        <translation>Temps du jeu (s)</translation>
    </message>
    <message numerus="yes">
        <source>In %3, the computer set to %1 has drawn %n frame(s) and simulated %2.</source>
        <translation>
            <numerusform>Ordinateur réglé à %1&#xa0;: %n image et %2 de jeu en %3.</numerusform>
            <numerusform>Ordinateur réglé à %1&#xa0;: %n images et %2 de jeu en %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Steps per frame</source>
        <translation>Pas par image</translation>
    </message>
    <message>
        <source>Freeze for</source>
        <translation>Blocage de</translation>
    </message>
    <message>
        <source>Freeze at</source>
        <translation>Blocage à</translation>
    </message>
    <message>
        <source>Cost of a step</source>
        <translation>Coût d’un pas</translation>
    </message>
</context>
<context>
    <name>MaskText</name>
    <message>
        <source>Row %1: this pixel is solid in both masks.</source>
        <translation>Ligne %1&#xa0;: ce pixel est plein dans les deux masques.</translation>
    </message>
    <message>
        <source>Row %1: no pixel is solid in both masks.</source>
        <translation>Ligne %1&#xa0;: aucun pixel n’est plein dans les deux masques.</translation>
    </message>
    <message>
        <source>Row %1: this pixel is not solid in both masks.</source>
        <translation>Ligne %1&#xa0;: ce pixel n’est pas plein dans les deux masques à la fois.</translation>
    </message>
    <message>
        <source>Row %1: a &amp; b is not zero, so some pixel is solid in both.</source>
        <translation>Ligne %1&#xa0;: a &amp; b n’est pas nul, donc un pixel est plein dans les deux.</translation>
    </message>
    <message>
        <source>Row %1: a &amp; b is zero.</source>
        <translation>Ligne %1&#xa0;: a &amp; b est nul.</translation>
    </message>
    <message>
        <source>Tests so far: %1.</source>
        <translation>Tests jusqu’ici&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The boxes share no pixel: there is nothing to scan.</source>
        <translation>Les boîtes n’ont aucun pixel commun&#xa0;: il n’y a rien à parcourir.</translation>
    </message>
    <message>
        <source>Only the rectangle that both boxes share is scanned: %1 by %2 pixels.</source>
        <translation>On ne parcourt que le rectangle commun aux deux boîtes&#xa0;: %1 pixels sur %2.</translation>
    </message>
    <message>
        <source>row %1 of %2</source>
        <translation>ligne %1 sur %2</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Collision</translation>
    </message>
    <message>
        <source>No collision</source>
        <translation>Pas de collision</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>verdict</translation>
    </message>
    <message>
        <source>The sprites share a solid pixel, and the scan stops at the first. Tests made: %1.</source>
        <translation>Les sprites ont un pixel plein en commun, et le parcours s’arrête au premier. Tests effectués&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The sprites share no solid pixel. Tests made: %1.</source>
        <translation>Les sprites n’ont aucun pixel plein en commun. Tests effectués&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Tests in all</source>
        <translation>Tests au total</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>By pixels</source>
        <translation>Par pixels</translation>
    </message>
    <message>
        <source>By words</source>
        <translation>Par mots</translation>
    </message>
    <message>
        <source>Pixel by pixel</source>
        <translation>Pixel par pixel</translation>
    </message>
    <message>
        <source>64 pixels at a time</source>
        <translation>64 pixels à la fois</translation>
    </message>
    <message>
        <source>Pixel masks</source>
        <translation>Masques de pixels</translation>
    </message>
    <message>
        <source>Find out whether two sprites share a pixel.</source>
        <translation>Cherchez si deux sprites ont un pixel en commun.</translation>
    </message>
    <message>
        <source>Show the masks</source>
        <translation>Montrer les masques</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>One step for each row</source>
        <translation>Une étape par ligne</translation>
    </message>
    <message>
        <source>Chart of tests</source>
        <translation>Graphique des tests</translation>
    </message>
</context>
<context>
    <name>Meaning</name>
    <message>
        <source>How they meet</source>
        <translation>Nature du contact</translation>
    </message>
    <message>
        <source>They are apart</source>
        <translation>Elles sont séparées</translation>
    </message>
    <message>
        <source>They just touch</source>
        <translation>Elles se touchent</translation>
    </message>
    <message>
        <source>They overlap</source>
        <translation>Elles se chevauchent</translation>
    </message>
    <message>
        <source>Depth of the overlap</source>
        <translation>Profondeur du chevauchement</translation>
    </message>
    <message>
        <source>Direction of the push, along x</source>
        <translation>Direction de la poussée, selon x</translation>
    </message>
    <message>
        <source>Direction of the push, along y</source>
        <translation>Direction de la poussée, selon y</translation>
    </message>
    <message>
        <source>From centre to centre, along x</source>
        <translation>De centre à centre, selon x</translation>
    </message>
    <message>
        <source>From centre to centre, along y</source>
        <translation>De centre à centre, selon y</translation>
    </message>
    <message>
        <source>How the shapes inside meet</source>
        <translation>Contact des formes contenues</translation>
    </message>
    <message>
        <source>What the test answers</source>
        <translation>Réponse du test</translation>
    </message>
    <message>
        <source>First inequality that is false</source>
        <translation>Première inégalité fausse</translation>
    </message>
    <message>
        <source>Penetration along x</source>
        <translation>Pénétration selon x</translation>
    </message>
    <message>
        <source>Penetration along y</source>
        <translation>Pénétration selon y</translation>
    </message>
    <message>
        <source>Box A</source>
        <translation>Boîte A</translation>
    </message>
    <message>
        <source>Box B</source>
        <translation>Boîte B</translation>
    </message>
    <message>
        <source>Position along x</source>
        <translation>Position selon x</translation>
    </message>
    <message>
        <source>Position along y</source>
        <translation>Position selon y</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Gravity, in pixels</source>
        <translation>Pesanteur, en pixels</translation>
    </message>
    <message>
        <source>The ball&apos;s y, in pixels</source>
        <translation>Ordonnée de la balle, en pixels</translation>
    </message>
    <message>
        <source>True motion</source>
        <translation>Mouvement réel</translation>
    </message>
    <message>
        <source>Naive ball</source>
        <translation>Balle naïve</translation>
    </message>
    <message>
        <source>With the time of impact</source>
        <translation>Avec l’instant d’impact</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Bounces so far</source>
        <translation>Rebonds effectués</translation>
    </message>
    <message>
        <source>Height of the first bounce</source>
        <translation>Hauteur du premier rebond</translation>
    </message>
    <message>
        <source>Height of the last bounce</source>
        <translation>Hauteur du dernier rebond</translation>
    </message>
    <message>
        <source>When it stops bouncing</source>
        <translation>Instant de la fin des rebonds</translation>
    </message>
    <message>
        <source>Final position along x</source>
        <translation>Position finale selon x</translation>
    </message>
    <message>
        <source>The shapes meet</source>
        <translation>Les formes se rencontrent</translation>
    </message>
    <message>
        <source>The sprites meet</source>
        <translation>Les sprites se rencontrent</translation>
    </message>
    <message>
        <source>The shapes meet, and the sprites do not</source>
        <translation>Les formes se rencontrent, pas les sprites</translation>
    </message>
    <message>
        <source>The sprites meet, and the shapes do not</source>
        <translation>Les sprites se rencontrent, pas les formes</translation>
    </message>
    <message>
        <source>Empty share of the shape</source>
        <translation>Part vide de la forme</translation>
    </message>
    <message>
        <source>Operations of one test</source>
        <translation>Opérations d’un test</translation>
    </message>
    <message>
        <source>Corners of the convex hull</source>
        <translation>Sommets de l’enveloppe convexe</translation>
    </message>
    <message>
        <source>Angle of A</source>
        <translation>Angle de A</translation>
    </message>
    <message>
        <source>How far A has walked</source>
        <translation>Distance parcourue par A</translation>
    </message>
    <message>
        <source>Aligned box</source>
        <translation>Boîte alignée</translation>
    </message>
    <message>
        <source>Oriented box</source>
        <translation>Boîte orientée</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Capsule</translation>
    </message>
    <message>
        <source>Convex hull</source>
        <translation>Enveloppe convexe</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Pairs in all</source>
        <translation>Paires possibles</translation>
    </message>
    <message>
        <source>Pairs found</source>
        <translation>Paires trouvées</translation>
    </message>
    <message>
        <source>Tests of the chosen method</source>
        <translation>Tests de la méthode choisie</translation>
    </message>
    <message>
        <source>Candidates of the body picked out</source>
        <translation>Candidats du corps désigné</translation>
    </message>
    <message>
        <source>Side of a cell</source>
        <translation>Côté d’une cellule</translation>
    </message>
    <message>
        <source>Tests by brute force</source>
        <translation>Tests par force brute</translation>
    </message>
    <message>
        <source>Tests with the grid</source>
        <translation>Tests avec la grille</translation>
    </message>
    <message>
        <source>Tests with the quadtree</source>
        <translation>Tests avec le quadtree</translation>
    </message>
    <message>
        <source>Tests with the BSP tree</source>
        <translation>Tests avec l’arbre BSP</translation>
    </message>
    <message>
        <source>Tests by sweep and prune</source>
        <translation>Tests par balayage</translation>
    </message>
    <message>
        <source>Gap between them</source>
        <translation>Écart entre elles</translation>
    </message>
    <message>
        <source>How their boxes meet</source>
        <translation>Contact de leurs boîtes</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Square of the distance</source>
        <translation>Carré de la distance</translation>
    </message>
    <message>
        <source>Radius of A</source>
        <translation>Rayon de A</translation>
    </message>
    <message>
        <source>Radius of B</source>
        <translation>Rayon de B</translation>
    </message>
    <message>
        <source>Sum of the radii</source>
        <translation>Somme des rayons</translation>
    </message>
    <message>
        <source>Square of the sum of the radii</source>
        <translation>Carré de la somme des rayons</translation>
    </message>
    <message>
        <source>Sum of the squares of the radii</source>
        <translation>Somme des carrés des rayons</translation>
    </message>
    <message>
        <source>What the wrong test answers</source>
        <translation>Réponse du test erroné</translation>
    </message>
    <message>
        <source>Nearest point, along x</source>
        <translation>Point le plus proche, selon x</translation>
    </message>
    <message>
        <source>Nearest point, along y</source>
        <translation>Point le plus proche, selon y</translation>
    </message>
    <message>
        <source>Highest peak less the lowest</source>
        <translation>Écart entre les sommets extrêmes</translation>
    </message>
    <message>
        <source>Computer A</source>
        <translation>Ordinateur A</translation>
    </message>
    <message>
        <source>Computer B</source>
        <translation>Ordinateur B</translation>
    </message>
    <message>
        <source>Computer C</source>
        <translation>Ordinateur C</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Point le plus haut</translation>
    </message>
    <message>
        <source>Time of landing</source>
        <translation>Instant de l’atterrissage</translation>
    </message>
    <message>
        <source>Time since the frame before</source>
        <translation>Temps depuis l’image précédente</translation>
    </message>
    <message>
        <source>Updates in this frame</source>
        <translation>Mises à jour de cette image</translation>
    </message>
    <message>
        <source>Most updates in one frame</source>
        <translation>Maximum de mises à jour par image</translation>
    </message>
    <message>
        <source>The game&apos;s own time</source>
        <translation>Temps propre du jeu</translation>
    </message>
    <message>
        <source>Time left in the accumulator</source>
        <translation>Temps restant dans l’accumulateur</translation>
    </message>
    <message>
        <source>How their convex hulls meet</source>
        <translation>Contact de leurs enveloppes convexes</translation>
    </message>
    <message>
        <source>Corners of the Minkowski difference</source>
        <translation>Sommets de la différence de Minkowski</translation>
    </message>
    <message>
        <source>Iterations of GJK</source>
        <translation>Itérations de GJK</translation>
    </message>
    <message>
        <source>Iterations of EPA</source>
        <translation>Itérations d’EPA</translation>
    </message>
    <message>
        <source>Support point, along x</source>
        <translation>Point de support, selon x</translation>
    </message>
    <message>
        <source>Support point, along y</source>
        <translation>Point de support, selon y</translation>
    </message>
    <message>
        <source>Reach of the support point</source>
        <translation>Portée du point de support</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>Vitesse limite</translation>
    </message>
    <message>
        <source>Position along z</source>
        <translation>Position selon z</translation>
    </message>
    <message>
        <source>Steps taken</source>
        <translation>Pas effectués</translation>
    </message>
    <message>
        <source>Steps in the run</source>
        <translation>Nombre total de pas</translation>
    </message>
    <message>
        <source>Final position along y</source>
        <translation>Position finale selon y</translation>
    </message>
    <message>
        <source>Final position along z</source>
        <translation>Position finale selon z</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Norme de la vitesse</translation>
    </message>
    <message>
        <source>Size of the sum of the forces</source>
        <translation>Norme de la somme des forces</translation>
    </message>
    <message>
        <source>Size of the acceleration</source>
        <translation>Norme de l’accélération</translation>
    </message>
    <message>
        <source>Explicit Euler</source>
        <translation>Euler explicite</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>Euler semi-implicite</translation>
    </message>
    <message>
        <source>Verlet</source>
        <translation>Verlet</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>Point milieu</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>RK4</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Energy over the initial one</source>
        <translation>Énergie rapportée à l’énergie initiale</translation>
    </message>
    <message>
        <source>Position less the true one</source>
        <translation>Écart à la position réelle</translation>
    </message>
    <message>
        <source>Final position</source>
        <translation>Position finale</translation>
    </message>
    <message>
        <source>Final error</source>
        <translation>Erreur finale</translation>
    </message>
    <message>
        <source>Final energy over the initial one</source>
        <translation>Énergie finale rapportée à l’énergie initiale</translation>
    </message>
    <message>
        <source>Measured order</source>
        <translation>Ordre mesuré</translation>
    </message>
    <message>
        <source>Evaluations of the force</source>
        <translation>Évaluations de la force</translation>
    </message>
    <message>
        <source>Velocity along x</source>
        <translation>Vitesse selon x</translation>
    </message>
    <message>
        <source>Velocity along y</source>
        <translation>Vitesse selon y</translation>
    </message>
    <message>
        <source>Acceleration along x</source>
        <translation>Accélération selon x</translation>
    </message>
    <message>
        <source>Acceleration along y</source>
        <translation>Accélération selon y</translation>
    </message>
    <message>
        <source>Age of the followed particle</source>
        <translation>Âge de la particule suivie</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Durée de vie</translation>
    </message>
    <message>
        <source>Particles alive</source>
        <translation>Particules en vie</translation>
    </message>
    <message>
        <source>Rate × lifetime</source>
        <translation>Débit × durée de vie</translation>
    </message>
    <message>
        <source>Particles of the fountain</source>
        <translation>Particules de la fontaine</translation>
    </message>
    <message>
        <source>Particles of the fire</source>
        <translation>Particules du feu</translation>
    </message>
    <message>
        <source>Particles of the smoke</source>
        <translation>Particules de la fumée</translation>
    </message>
    <message>
        <source>Particles of the dust</source>
        <translation>Particules de la poussière</translation>
    </message>
    <message>
        <source>Their boxes meet</source>
        <translation>Leurs boîtes se rencontrent</translation>
    </message>
    <message>
        <source>Pixels that are solid in both</source>
        <translation>Pixels pleins dans les deux</translation>
    </message>
    <message>
        <source>Width of the shared rectangle</source>
        <translation>Largeur du rectangle commun</translation>
    </message>
    <message>
        <source>Height of the shared rectangle</source>
        <translation>Hauteur du rectangle commun</translation>
    </message>
    <message>
        <source>Pixels of the shared rectangle</source>
        <translation>Pixels du rectangle commun</translation>
    </message>
    <message>
        <source>Tests, pixel by pixel</source>
        <translation>Tests, pixel par pixel</translation>
    </message>
    <message>
        <source>Tests, word by word</source>
        <translation>Tests, mot par mot</translation>
    </message>
    <message>
        <source>Width of the first mask</source>
        <translation>Largeur du premier masque</translation>
    </message>
    <message>
        <source>Height of the first mask</source>
        <translation>Hauteur du premier masque</translation>
    </message>
    <message>
        <source>Pixels of the first mask</source>
        <translation>Pixels du premier masque</translation>
    </message>
    <message>
        <source>Solid pixels of the first mask</source>
        <translation>Pixels pleins du premier masque</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>Au sol</translation>
    </message>
    <message>
        <source>Slope of the ground</source>
        <translation>Pente du sol</translation>
    </message>
    <message>
        <source>Height of the jump</source>
        <translation>Hauteur du saut</translation>
    </message>
    <message>
        <source>Exact height of a jump</source>
        <translation>Hauteur exacte d’un saut</translation>
    </message>
    <message>
        <source>Longest push-out of the last step</source>
        <translation>Plus longue poussée du dernier pas</translation>
    </message>
    <message>
        <source>Sub-steps of the last step</source>
        <translation>Sous-pas du dernier pas</translation>
    </message>
    <message>
        <source>Coins taken</source>
        <translation>Pièces ramassées</translation>
    </message>
    <message>
        <source>Coins left</source>
        <translation>Pièces restantes</translation>
    </message>
    <message>
        <source>Jumps so far</source>
        <translation>Sauts effectués</translation>
    </message>
    <message>
        <source>Runs ended by a wall</source>
        <translation>Courses arrêtées par un mur</translation>
    </message>
    <message>
        <source>Times crushed</source>
        <translation>Écrasements</translation>
    </message>
    <message>
        <source>Falls out of the level</source>
        <translation>Chutes hors du niveau</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Distance between the two jumps</source>
        <translation>Distance entre les deux sauts</translation>
    </message>
    <message>
        <source>Length of a lap</source>
        <translation>Longueur d’un tour</translation>
    </message>
    <message>
        <source>Duration of a lap</source>
        <translation>Durée d’un tour</translation>
    </message>
    <message>
        <source>Worst distance from the target</source>
        <translation>Plus grand écart à la cible</translation>
    </message>
    <message>
        <source>Picture of the cycle, from 0</source>
        <translation>Image du cycle, à partir de 0</translation>
    </message>
    <message>
        <source>Share of the time between two keys</source>
        <translation>Part du temps entre deux clés</translation>
    </message>
    <message>
        <source>Share of the way between two keys</source>
        <translation>Part du chemin entre deux clés</translation>
    </message>
    <message>
        <source>Whole turn of the heading</source>
        <translation>Rotation totale du cap</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contacts</translation>
    </message>
    <message>
        <source>Mechanical energy</source>
        <translation>Énergie mécanique</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Énergie cinétique</translation>
    </message>
    <message>
        <source>Kinetic energy of rotation</source>
        <translation>Énergie cinétique de rotation</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Énergie potentielle</translation>
    </message>
    <message>
        <source>Momentum along x</source>
        <translation>Quantité de mouvement selon x</translation>
    </message>
    <message>
        <source>Momentum along y</source>
        <translation>Quantité de mouvement selon y</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Moment cinétique</translation>
    </message>
    <message>
        <source>Deepest overlap</source>
        <translation>Chevauchement le plus profond</translation>
    </message>
    <message>
        <source>Worst error of a joint</source>
        <translation>Plus grande erreur d’une liaison</translation>
    </message>
    <message>
        <source>Farthest that a body has moved</source>
        <translation>Plus grand déplacement d’un corps</translation>
    </message>
    <message>
        <source>Highest speed</source>
        <translation>Plus grande vitesse</translation>
    </message>
    <message>
        <source>Largest impulse of a bounce</source>
        <translation>Plus grande impulsion d’un rebond</translation>
    </message>
    <message>
        <source>Velocity of the first free body</source>
        <translation>Vitesse du premier corps libre</translation>
    </message>
    <message>
        <source>Exact velocity of the first free body</source>
        <translation>Vitesse exacte du premier corps libre</translation>
    </message>
    <message>
        <source>Spin of the first free body</source>
        <translation>Vitesse de rotation du premier corps libre</translation>
    </message>
    <message>
        <source>Mass of the first free body</source>
        <translation>Masse du premier corps libre</translation>
    </message>
    <message>
        <source>Moment of inertia of the first free body</source>
        <translation>Moment d’inertie du premier corps libre</translation>
    </message>
    <message>
        <source>Velocity of the second free body</source>
        <translation>Vitesse du deuxième corps libre</translation>
    </message>
    <message>
        <source>Exact velocity of the second free body</source>
        <translation>Vitesse exacte du deuxième corps libre</translation>
    </message>
    <message>
        <source>Spin of the second free body</source>
        <translation>Vitesse de rotation du deuxième corps libre</translation>
    </message>
    <message>
        <source>Mass of the second free body</source>
        <translation>Masse du deuxième corps libre</translation>
    </message>
    <message>
        <source>Moment of inertia of the second free body</source>
        <translation>Moment d’inertie du deuxième corps libre</translation>
    </message>
    <message>
        <source>Axes to test</source>
        <translation>Axes à tester</translation>
    </message>
    <message>
        <source>Axes tested</source>
        <translation>Axes testés</translation>
    </message>
    <message>
        <source>Axes that show a gap</source>
        <translation>Axes qui montrent un écart</translation>
    </message>
    <message>
        <source>Shared part of the projections</source>
        <translation>Partie commune des projections</translation>
    </message>
    <message>
        <source>Width of A&apos;s projection</source>
        <translation>Largeur de la projection de A</translation>
    </message>
    <message>
        <source>Width of B&apos;s projection</source>
        <translation>Largeur de la projection de B</translation>
    </message>
    <message>
        <source>Distance between the projections&apos; middles</source>
        <translation>Distance entre les milieux des projections</translation>
    </message>
    <message>
        <source>Angle of B</source>
        <translation>Angle de B</translation>
    </message>
    <message>
        <source>Convex pieces of A</source>
        <translation>Morceaux convexes de A</translation>
    </message>
    <message>
        <source>Convex pieces of B</source>
        <translation>Morceaux convexes de B</translation>
    </message>
    <message>
        <source>Where the circle&apos;s centre lies</source>
        <translation>Région du centre du cercle</translation>
    </message>
    <message>
        <source>Free axis, along x</source>
        <translation>Axe libre, selon x</translation>
    </message>
    <message>
        <source>Free axis, along y</source>
        <translation>Axe libre, selon y</translation>
    </message>
    <message>
        <source>Start of A&apos;s projection</source>
        <translation>Début de la projection de A</translation>
    </message>
    <message>
        <source>End of A&apos;s projection</source>
        <translation>Fin de la projection de A</translation>
    </message>
    <message>
        <source>Start of B&apos;s projection</source>
        <translation>Début de la projection de B</translation>
    </message>
    <message>
        <source>End of B&apos;s projection</source>
        <translation>Fin de la projection de B</translation>
    </message>
    <message>
        <source>Dot product of the vector and the axis</source>
        <translation>Produit scalaire du vecteur et de l’axe</translation>
    </message>
    <message>
        <source>The discrete test hits</source>
        <translation>Le test discret touche</translation>
    </message>
    <message>
        <source>The sub-steps hit</source>
        <translation>Les sous-pas touchent</translation>
    </message>
    <message>
        <source>The ray hits</source>
        <translation>Le rayon touche</translation>
    </message>
    <message>
        <source>The swept test hits</source>
        <translation>Le test balayé touche</translation>
    </message>
    <message>
        <source>Length of a step</source>
        <translation>Longueur d’un pas</translation>
    </message>
    <message>
        <source>Length of a sub-step</source>
        <translation>Longueur d’un sous-pas</translation>
    </message>
    <message>
        <source>Thickness of the wall</source>
        <translation>Épaisseur du mur</translation>
    </message>
    <message>
        <source>Size of the body along its move</source>
        <translation>Taille du corps selon son déplacement</translation>
    </message>
    <message>
        <source>Speed below which a head-on test cannot miss</source>
        <translation>Vitesse sous laquelle un tir de face est détecté</translation>
    </message>
    <message>
        <source>Share of the step before the impact</source>
        <translation>Part du pas avant l’impact</translation>
    </message>
    <message>
        <source>Share of the step before the ray hits</source>
        <translation>Part du pas avant l’impact du rayon</translation>
    </message>
    <message>
        <source>Time of impact</source>
        <translation>Instant d’impact</translation>
    </message>
    <message>
        <source>Normal, along x</source>
        <translation>Normale, selon x</translation>
    </message>
    <message>
        <source>Normal, along y</source>
        <translation>Normale, selon y</translation>
    </message>
    <message>
        <source>Sub-steps of the next step</source>
        <translation>Sous-pas du prochain pas</translation>
    </message>
    <message>
        <source>Range of the throw</source>
        <translation>Portée du lancer</translation>
    </message>
    <message>
        <source>Height of the apex</source>
        <translation>Altitude du sommet</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Durée du vol</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Time constant</source>
        <translation>Temps caractéristique</translation>
    </message>
    <message>
        <source>RMS distance from the measurements</source>
        <translation>Écart quadratique moyen aux mesures</translation>
    </message>
</context>
<context>
    <name>MotionScriptText</name>
    <message>
        <source>Move with the old velocity, then change it.</source>
        <translation>Avancer avec l’ancienne vitesse, puis la modifier.</translation>
    </message>
    <message>
        <source>Change the velocity, then move with the new one.</source>
        <translation>Modifier la vitesse, puis avancer avec la nouvelle.</translation>
    </message>
    <message>
        <source>Follow a parabola, then average the accelerations at its two ends.</source>
        <translation>Suivre une parabole, puis faire la moyenne des accélérations à ses deux bouts.</translation>
    </message>
    <message>
        <source>Look half a step ahead, and use what is found there for the whole step.</source>
        <translation>Regarder un demi-pas plus loin, et s’en servir pour tout le pas.</translation>
    </message>
    <message>
        <source>Average four trials: one at the start, two in the middle, one at the end.</source>
        <translation>Faire la moyenne de quatre essais&#xa0;: un au début, deux au milieu, un à la fin.</translation>
    </message>
    <message>
        <source>mass, in kg</source>
        <translation>masse, en kg</translation>
    </message>
    <message>
        <source>gravity, in m/s²</source>
        <translation>intensité de la pesanteur, en m/s²</translation>
    </message>
    <message>
        <source>strength of the drag</source>
        <translation>coefficient de frottement fluide</translation>
    </message>
    <message>
        <source>stiffness of the spring, in N/m</source>
        <translation>raideur du ressort, en N/m</translation>
    </message>
    <message>
        <source>damping, in kg/s</source>
        <translation>amortissement, en kg/s</translation>
    </message>
    <message>
        <source>length of the pendulum, in m</source>
        <translation>longueur du pendule, en m</translation>
    </message>
    <message>
        <source>G times the central mass, in m³/s²</source>
        <translation>G fois la masse centrale, en m³/s²</translation>
    </message>
    <message>
        <source>initial angle, in radians</source>
        <translation>angle initial, en radians</translation>
    </message>
    <message>
        <source>initial position, in m</source>
        <translation>position initiale, en m</translation>
    </message>
    <message>
        <source>initial angular velocity, in rad/s</source>
        <translation>vitesse angulaire initiale, en rad/s</translation>
    </message>
    <message>
        <source>initial velocity, in m/s</source>
        <translation>vitesse initiale, en m/s</translation>
    </message>
    <message>
        <source>Numerical methods side by side. Written by Rebond: change a value and run it again.</source>
        <translation>Des méthodes numériques côte à côte. Écrit par Rebond&#xa0;: changez une valeur et relancez.</translation>
    </message>
    <message>
        <source>time step, in s</source>
        <translation>pas de temps, en s</translation>
    </message>
    <message>
        <source>in s</source>
        <translation>en s</translation>
    </message>
    <message>
        <source>the body is held until then, in s</source>
        <translation>le corps est tenu jusqu’à cet instant, en s</translation>
    </message>
    <message>
        <source>At time t, for a position r and a velocity v.</source>
        <translation>À l’instant t, pour une position r et une vitesse v.</translation>
    </message>
    <message>
        <source>Repeat one method&apos;s step, and keep every result.</source>
        <translation>Répéter le pas d’une méthode, et garder chaque résultat.</translation>
    </message>
    <message>
        <source>RK4 with a much shorter step stands for the true motion.</source>
        <translation>RK4 avec un pas bien plus court tient lieu de mouvement vrai.</translation>
    </message>
    <message>
        <source>a method that diverges will leave the chart</source>
        <translation>une méthode qui diverge sortira du graphique</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>à la fin</translation>
    </message>
    <message>
        <source>The script plots the position or the velocity. Choose one of those views.</source>
        <translation>Le script trace la position ou la vitesse. Choisissez l’une de ces vues.</translation>
    </message>
    <message>
        <source>a division by zero is told below, as a divergence</source>
        <translation>une division par zéro est signalée plus bas, comme une divergence</translation>
    </message>
    <message>
        <source>diverges at t =</source>
        <translation>diverge à t =</translation>
    </message>
    <message>
        <source>The right-hand side of the equation.</source>
        <translation>Le second membre de l’équation.</translation>
    </message>
    <message>
        <source>Follow the slope for a whole step.</source>
        <translation>Suivre la pente pendant tout un pas.</translation>
    </message>
    <message>
        <source>the fluid&apos;s density over the body&apos;s</source>
        <translation>masse volumique du fluide sur celle du corps</translation>
    </message>
    <message>
        <source>it lands during this step</source>
        <translation>il touche le sol pendant ce pas</translation>
    </message>
</context>
<context>
    <name>MotionText</name>
    <message>
        <source>Exact</source>
        <translation>Solution exacte</translation>
    </message>
    <message>
        <source>Explicit Euler</source>
        <translation>Euler explicite</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>Euler semi-implicite</translation>
    </message>
    <message>
        <source>Velocity Verlet</source>
        <translation>Verlet vitesse</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>Point milieu</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>RK4</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Projectile</translation>
    </message>
    <message>
        <source>Linear drag</source>
        <translation>Frottement linéaire</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Integrators</source>
        <translation>Intégrateurs</translation>
    </message>
    <message>
        <source>Race five numerical methods against the exact motion.</source>
        <translation>Comparez cinq méthodes numériques au mouvement exact.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>Time step h</source>
        <translation>Pas de temps h</translation>
    </message>
    <message>
        <source>Stiffness k</source>
        <translation>Raideur k</translation>
    </message>
    <message>
        <source>Drag b</source>
        <translation>Frottement b</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Méthodes</translation>
    </message>
    <message>
        <source>Code shown</source>
        <translation>Code affiché</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Composante</translation>
    </message>
    <message>
        <source>Draw as time goes</source>
        <translation>Tracer au fil du temps</translation>
    </message>
    <message>
        <source>Gravity g</source>
        <translation>Pesanteur g</translation>
    </message>
    <message>
        <source>Mass m</source>
        <translation>Masse m</translation>
    </message>
    <message>
        <source>Damping c</source>
        <translation>Amortissement c</translation>
    </message>
    <message>
        <source>Initial x</source>
        <translation>x initial</translation>
    </message>
    <message>
        <source>Initial y</source>
        <translation>y initial</translation>
    </message>
    <message>
        <source>Initial z</source>
        <translation>z initial</translation>
    </message>
    <message>
        <source>Initial vx</source>
        <translation>vx initiale</translation>
    </message>
    <message>
        <source>Initial vy</source>
        <translation>vy initiale</translation>
    </message>
    <message>
        <source>Initial vz</source>
        <translation>vz initiale</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>%1 diverges: off the chart from t ≈ %2</source>
        <translation>%1 diverge&#xa0;: hors du graphique dès t ≈ %2</translation>
    </message>
    <message>
        <source>%1 has diverged: its numbers have grown past what a computer can hold.</source>
        <translation>%1 a divergé&#xa0;: ses valeurs dépassent ce qu’un ordinateur peut représenter.</translation>
    </message>
    <message>
        <source>The forces give the acceleration: %1 = %2.</source>
        <translation>Les forces donnent l’accélération&#xa0;: %1 = %2.</translation>
    </message>
    <message>
        <source>At the new position, the forces give %1 = %2.</source>
        <translation>À la nouvelle position, les forces donnent %1 = %2.</translation>
    </message>
    <message>
        <source>Halfway through the step, the trial slopes %1 are %2 and %3.</source>
        <translation>Au milieu du pas, les pentes d’essai %1 valent %2 et %3.</translation>
    </message>
    <message>
        <source>At the start of the step, the slopes %1 are %2 and %3.</source>
        <translation>Au début du pas, les pentes %1 valent %2 et %3.</translation>
    </message>
    <message>
        <source>At the end of the step, the trial slopes %1 are %2 and %3.</source>
        <translation>À la fin du pas, les pentes d’essai %1 valent %2 et %3.</translation>
    </message>
    <message>
        <source>The position follows the old velocity: %1 = %2.</source>
        <translation>La position suit l’ancienne vitesse&#xa0;: %1 = %2.</translation>
    </message>
    <message>
        <source>The position follows the velocity expected at mid-step: %1 = %2.</source>
        <translation>La position suit la vitesse prévue au milieu du pas&#xa0;: %1 = %2.</translation>
    </message>
    <message>
        <source>The position follows the new velocity: %1 = %2.</source>
        <translation>La position suit la nouvelle vitesse&#xa0;: %1 = %2.</translation>
    </message>
    <message>
        <source>The velocity follows the mean of the two accelerations: %1 = %2.</source>
        <translation>La vitesse suit la moyenne des deux accélérations&#xa0;: %1 = %2.</translation>
    </message>
    <message>
        <source>The velocity follows the acceleration: %1 = %2.</source>
        <translation>La vitesse suit l’accélération&#xa0;: %1 = %2.</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>moyenne</translation>
    </message>
    <message>
        <source>The whole step follows the mid-step slope: %1 = %2.</source>
        <translation>Tout le pas suit la pente prise en son milieu&#xa0;: %1 = %2.</translation>
    </message>
    <message>
        <source>The whole step follows the weighted mean of the four slopes: %1 = %2.</source>
        <translation>Tout le pas suit la moyenne pondérée des quatre pentes&#xa0;: %1 = %2.</translation>
    </message>
    <message>
        <source>At this step</source>
        <translation>À ce pas</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>a divergé</translation>
    </message>
    <message>
        <source>exact %1</source>
        <translation>%1 exact</translation>
    </message>
    <message numerus="yes">
        <source>%1 has multiplied the energy by %2 in %n step(s).</source>
        <translation>
            <numerusform>%1&#xa0;: l’énergie a été multipliée par %2 en %n pas.</numerusform>
            <numerusform>%1&#xa0;: l’énergie a été multipliée par %2 en %n pas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gives the exact velocity after %n step(s), to within rounding.</source>
        <translation>
            <numerusform>%1&#xa0;: après %n pas, la vitesse est exacte, aux arrondis près.</numerusform>
            <numerusform>%1&#xa0;: après %n pas, la vitesse est exacte, aux arrondis près.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gives the exact position after %n step(s), to within rounding.</source>
        <translation>
            <numerusform>%1&#xa0;: après %n pas, la position est exacte, aux arrondis près.</numerusform>
            <numerusform>%1&#xa0;: après %n pas, la position est exacte, aux arrondis près.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is exact here, to within rounding.</source>
        <translation>%1&#xa0;: résultat exact ici, aux arrondis près.</translation>
    </message>
    <message>
        <source>%1 diverges at every step tried.</source>
        <translation>%1 diverge pour tous les pas essayés.</translation>
    </message>
    <message>
        <source>%1: order %2</source>
        <translation>%1&#xa0;: ordre %2</translation>
    </message>
    <message>
        <source>Force evaluations</source>
        <translation>Évaluations des forces</translation>
    </message>
    <message>
        <source>For an error under %1 over %2</source>
        <translation>Pour moins de %1 d’erreur pendant %2</translation>
    </message>
    <message>
        <source>%1 does not reach this accuracy.</source>
        <translation>%1 n’atteint pas cette précision.</translation>
    </message>
    <message>
        <source>≈ marks a count worked out from the measured order.</source>
        <translation>≈ signale un nombre déduit de l’ordre mesuré.</translation>
    </message>
    <message>
        <source>Chronophotography</source>
        <translation>Chronophotographie</translation>
    </message>
    <message>
        <source>one flash every %1</source>
        <translation>une image toutes les %1</translation>
    </message>
    <message>
        <source>Δv, enlarged %1 times</source>
        <translation>Δv, agrandi %1 fois</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>error on %1</source>
        <translation>erreur sur %1</translation>
    </message>
    <message>
        <source>Your solution</source>
        <translation>Votre solution</translation>
    </message>
    <message>
        <source>An orbit cannot start at the centre of attraction. Set x0, y0 or z0.</source>
        <translation>Une orbite ne peut pas partir du centre d’attraction. Réglez x0, y0 ou z0.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Phase portrait</source>
        <translation>Portrait de phase</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Convergence</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>In three dimensions</source>
        <translation>En trois dimensions</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <translation>Frottement quadratique</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pendule</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Orbite</translation>
    </message>
    <message>
        <source>Your own force</source>
        <translation>Votre propre force</translation>
    </message>
    <message>
        <source>Initial angle</source>
        <translation>Angle initial</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vers l’avant</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>Centrées</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Figure</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Flash interval</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vecteurs</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinaison</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Your x(t)</source>
        <translation>Votre x(t)</translation>
    </message>
    <message>
        <source>Your y(t)</source>
        <translation>Votre y(t)</translation>
    </message>
    <message>
        <source>Your z(t)</source>
        <translation>Votre z(t)</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Held for</source>
        <translation>Lâcher à</translation>
    </message>
    <message>
        <source>Energy %1</source>
        <translation>Énergie %1</translation>
    </message>
    <message>
        <source>Error on %1</source>
        <translation>Erreur sur %1</translation>
    </message>
    <message>
        <source>Angle %1</source>
        <translation>Angle %1</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Position %1</translation>
    </message>
    <message>
        <source>Velocity %1</source>
        <translation>Vitesse %1</translation>
    </message>
    <message>
        <source>A typed force has no known energy.</source>
        <translation>On ne connaît pas l’énergie associée à une force saisie.</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>poids</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>frottement</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>ressort</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>tension</translation>
    </message>
    <message>
        <source>attraction</source>
        <translation>attraction</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>main</translation>
    </message>
    <message>
        <source>force</source>
        <translation>force</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Add a force (%1): the sum is now %2.</source>
        <translation>On ajoute une force (%1)&#xa0;: la somme vaut maintenant %2.</translation>
    </message>
    <message>
        <source>The hand cancels the weight: the forces add up to zero, and nothing moves.</source>
        <translation>La main compense le poids&#xa0;: la somme des forces est nulle, et rien ne bouge.</translation>
    </message>
    <message>
        <source>The forces add up to %1. Divided by %2, that gives a = %3.</source>
        <translation>La somme des forces vaut %1. Divisée par %2, elle donne a = %3.</translation>
    </message>
    <message>
        <source>squares of %1</source>
        <translation>carreaux de %1</translation>
    </message>
    <message>
        <source>At t = 0, every method starts from the true state.</source>
        <translation>À t = 0, toutes les méthodes partent du même état initial.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is off by %2 in velocity after %n step(s).</source>
        <translation>
            <numerusform>%1&#xa0;: %2 d’erreur sur la vitesse après %n pas.</numerusform>
            <numerusform>%1&#xa0;: %2 d’erreur sur la vitesse après %n pas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is off by %2 in position after %n step(s).</source>
        <translation>
            <numerusform>%1&#xa0;: %2 d’erreur sur la position après %n pas.</numerusform>
            <numerusform>%1&#xa0;: %2 d’erreur sur la position après %n pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>reference %1</source>
        <translation>%1 de référence</translation>
    </message>
    <message>
        <source>Each velocity comes from the positions before and after it, and each Δv from the velocities before and after.</source>
        <translation>Chaque vitesse vient des positions d’avant et d’après, et chaque Δv des vitesses d’avant et d’après.</translation>
    </message>
    <message>
        <source>Each velocity comes from one position and the next, and each Δv from one velocity and the next.</source>
        <translation>Chaque vitesse vient d’une position et de la suivante, et chaque Δv d’une vitesse et de la suivante.</translation>
    </message>
    <message>
        <source>Each point is a whole run. The slope of a line is the order of its method.</source>
        <translation>Chaque point est un calcul complet. La pente d’une droite est l’ordre de sa méthode.</translation>
    </message>
    <message>
        <source>Each method takes the longest step that is accurate enough. The shortest bar costs least.</source>
        <translation>Chaque méthode prend le plus grand pas assez précis. La barre la plus courte coûte le moins.</translation>
    </message>
    <message>
        <source>%1 gives %2 = %3, where the true motion has %4.</source>
        <translation>%1&#xa0;: %2 = %3, contre %4 pour le vrai mouvement.</translation>
    </message>
    <message>
        <source>%1 overshoots the chart from t ≈ %2</source>
        <translation>%1 déborde du graphique dès t ≈ %2</translation>
    </message>
    <message>
        <source>out of view</source>
        <translation>hors champ</translation>
    </message>
    <message>
        <source>The true motion is not known to the end, so no error can be measured. Shorten the duration.</source>
        <translation>Le mouvement réel n’est pas connu jusqu’au bout&#xa0;: aucune erreur ne peut être mesurée. Réduisez la durée.</translation>
    </message>
    <message>
        <source>The reference cannot go on past t ≈ %1: the force is too abrupt there, or has no value.</source>
        <translation>La référence ne peut pas continuer après t ≈ %1&#xa0;: la force devient trop brusque, ou n’est plus définie.</translation>
    </message>
    <message>
        <source>The motion blows up: the curve stops there.</source>
        <translation>Le mouvement explose&#xa0;: la courbe s’arrête là.</translation>
    </message>
    <message>
        <source>cannot go on</source>
        <translation>interrompue</translation>
    </message>
    <message>
        <source>Error over %1</source>
        <translation>Erreur sur %1</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>scale: %1</source>
        <translation>échelle&#xa0;: %1</translation>
    </message>
    <message>
        <source>It lands %1 away after %2, at %3.</source>
        <translation>Il touche le sol à %1 du départ, après %2, à %3.</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 jours</translation>
    </message>
    <message>
        <source>A throw to the ground</source>
        <translation>Un lancer jusqu’au sol</translation>
    </message>
    <message>
        <source>A marble in oil</source>
        <translation>Une bille dans l’huile</translation>
    </message>
    <message>
        <source>A pendulum</source>
        <translation>Un pendule</translation>
    </message>
    <message>
        <source>Euler by hand</source>
        <translation>Euler à la main</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>La résonance</translation>
    </message>
    <message>
        <source>The Earth around the Sun</source>
        <translation>La Terre autour du Soleil</translation>
    </message>
    <message>
        <source>The body would start under the ground. Raise y0 to 0 or more, or turn the ground off.</source>
        <translation>Le corps partirait de sous le sol. Portez y0 à 0 ou plus, ou retirez le sol.</translation>
    </message>
    <message>
        <source>Energies, in joules</source>
        <translation>Énergies, en joules</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Résidus</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Constantes</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Initial spin</source>
        <translation>ω initiale</translation>
    </message>
    <message>
        <source>Ground at y = 0</source>
        <translation>Sol en y = 0</translation>
    </message>
    <message>
        <source>ρ of the fluid</source>
        <translation>ρ du fluide</translation>
    </message>
    <message>
        <source>ρ of the body</source>
        <translation>ρ du corps</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>Vitesse limite</translation>
    </message>
    <message>
        <source>Δv built at M</source>
        <translation>Δv construit en M</translation>
    </message>
    <message>
        <source>Table by hand</source>
        <translation>Tableau à la main</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>One measured point in %1 is drawn.</source>
        <translation>Un point de mesure sur %1 est tracé.</translation>
    </message>
    <message>
        <source>%1, by differences</source>
        <translation>%1, par différences</translation>
    </message>
    <message>
        <source>What was measured is no quantity of this system.</source>
        <translation>Ce qui a été mesuré n’est pas une grandeur de ce système.</translation>
    </message>
    <message>
        <source>Measured less model</source>
        <translation>Mesure moins modèle</translation>
    </message>
    <message>
        <source>Open or paste measurements to see how far they are from the model.</source>
        <translation>Ouvrez ou collez des mesures pour voir leur écart au modèle.</translation>
    </message>
    <message>
        <source>Residual of %1</source>
        <translation>Résidu de %1</translation>
    </message>
    <message>
        <source>%1 needs a position and a velocity, so it is left out.</source>
        <translation>%1 demande une position et une vitesse&#xa0;: cette méthode est écartée.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Apex</source>
        <translation>Sommet</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Durée du vol</translation>
    </message>
    <message>
        <source>Pseudo-period</source>
        <translation>Pseudo-période</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Time constant</source>
        <translation>Temps caractéristique</translation>
    </message>
    <message>
        <source>apex</source>
        <translation>sommet</translation>
    </message>
    <message>
        <source>flight time</source>
        <translation>durée du vol</translation>
    </message>
    <message>
        <source>range</source>
        <translation>portée</translation>
    </message>
    <message>
        <source>terminal velocity</source>
        <translation>vitesse limite</translation>
    </message>
    <message>
        <source>buoyancy</source>
        <translation>poussée d’Archimède</translation>
    </message>
    <message>
        <source>The solution follows the slope at every point: here y′ = %1.</source>
        <translation>La solution suit la pente en chaque point&#xa0;: ici, y′ = %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is off by %2 after %n step(s).</source>
        <translation>
            <numerusform>%1 s’écarte de %2 après %n pas.</numerusform>
            <numerusform>%1 s’écarte de %2 après %n pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The true flight ends at t = %1. %2 lands at t = %3.</source>
        <translation>Le vrai vol finit à t = %1. %2 touche le sol à t = %3.</translation>
    </message>
    <message>
        <source>At t = %1 and y = %2, the equation gives the slope %3 = %4.</source>
        <translation>En t = %1 et y = %2, l’équation donne la pente %3 = %4.</translation>
    </message>
    <message>
        <source>The whole step follows that slope: %1 = %2.</source>
        <translation>Tout le pas suit cette pente&#xa0;: %1 = %2.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>erreur</translation>
    </message>
    <message>
        <source>A typed force has no known potential energy.</source>
        <translation>Une force saisie n’a pas d’énergie potentielle connue.</translation>
    </message>
    <message>
        <source>Potential energy is 0 at the lowest point.</source>
        <translation>L’énergie potentielle est nulle au point le plus bas.</translation>
    </message>
    <message>
        <source>Potential energy is 0 at infinity.</source>
        <translation>L’énergie potentielle est nulle à l’infini.</translation>
    </message>
    <message>
        <source>Potential energy is 0 at %1 = 0.</source>
        <translation>L’énergie potentielle est nulle en %1 = 0.</translation>
    </message>
    <message>
        <source>A first-order equation has no energy and no acceleration.</source>
        <translation>Une équation du premier ordre n’a ni énergie ni accélération.</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Énergie cinétique</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Énergie potentielle</translation>
    </message>
    <message>
        <source>Mechanical energy</source>
        <translation>Énergie mécanique</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation>Énergie (J)</translation>
    </message>
    <message>
        <source>Acceleration %1</source>
        <translation>Accélération %1</translation>
    </message>
    <message>
        <source>The measurements lie %1 from the model, as a root mean square.</source>
        <translation>Les mesures s’écartent du modèle de %1, en moyenne quadratique.</translation>
    </message>
    <message>
        <source>(enlarged %1 times)</source>
        <translation>(agrandi %1 fois)</translation>
    </message>
    <message>
        <source>Step h</source>
        <translation>Pas h</translation>
    </message>
</context>
<context>
    <name>NumberText</name>
    <message>
        <source>This is no angle. Here degrees only go inside sin, cos or tan.</source>
        <translation>Ce n’est pas un angle. Ici, les degrés ne servent que dans sin, cos ou tan.</translation>
    </message>
    <message>
        <source>It is unclear which parts are in degrees. Write ° after each of those.</source>
        <translation>On ne sait pas quels termes sont en degrés. Écrivez ° après chacun d’eux.</translation>
    </message>
    <message>
        <source>It has no finite value.</source>
        <translation>Sa valeur n’est pas finie.</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 n’est pas un nombre.</translation>
    </message>
    <message>
        <source>%1 is not a number in %2.</source>
        <translation>%1 n’est pas un nombre en %2.</translation>
    </message>
    <message>
        <source>Write it like 0.05, 5e-2 or 1/20.</source>
        <translation>Écrivez par exemple 0,05, 5e-2 ou 1/20.</translation>
    </message>
</context>
<context>
    <name>OptionText</name>
    <message>
        <source>Unknown choice %1.</source>
        <translation>Choix inconnu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Unknown view %1.</source>
        <translation>Vue %1 inconnue.</translation>
    </message>
    <message>
        <source>%1 is not a size. Write it like 16x10cm.</source>
        <translation>%1 n’est pas une taille. Écrivez par exemple 16x10cm.</translation>
    </message>
    <message>
        <source>%1 is not a range. Write its two ends, the lower first, like 0:2.5.</source>
        <translation>%1 n’est pas un intervalle. Écrivez ses deux bornes, la plus petite d’abord, comme 0:2,5.</translation>
    </message>
    <message>
        <source>A title or a label has at most %1 characters.</source>
        <translation>Un titre ou un nom d’axe compte au plus %1 caractères.</translation>
    </message>
    <message>
        <source>This figure has no curve %1.</source>
        <translation>Cette figure n’a pas de courbe %1.</translation>
    </message>
    <message>
        <source>Choose a chart with --view.</source>
        <translation>Choisissez un graphique avec --view.</translation>
    </message>
    <message>
        <source>Overlays are for Beamer. Choose LaTeX as the format, with a name that ends with .tex.</source>
        <translation>Les couches sont destinées à Beamer. Choisissez le format LaTeX, avec un nom terminé par .tex.</translation>
    </message>
</context>
<context>
    <name>OutputText</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
</context>
<context>
    <name>OverlayText</name>
    <message>
        <source>Unknown view %1.</source>
        <translation>Vue %1 inconnue.</translation>
    </message>
    <message>
        <source>An overlay has at most %L1 points.</source>
        <translation>Un calque a au plus %L1 points.</translation>
    </message>
    <message>
        <source>A name has from 1 to %1 characters.</source>
        <translation>Un nom compte de 1 à %1 caractères.</translation>
    </message>
    <message>
        <source>Unknown kind %1.</source>
        <translation>Type %1 inconnu.</translation>
    </message>
    <message>
        <source>Give one pair of errors for each point, with no negative number.</source>
        <translation>Donnez un couple d’incertitudes par point, sans nombre négatif.</translation>
    </message>
    <message>
        <source>Give the two ends of the range, the lower first.</source>
        <translation>Donnez les deux bornes de l’intervalle, la plus petite d’abord.</translation>
    </message>
    <message>
        <source>This chart is logarithmic, so its ranges must be positive.</source>
        <translation>Ce graphique est logarithmique&#xa0;: ses bornes doivent être positives.</translation>
    </message>
    <message>
        <source>A scene has at most %1 overlays.</source>
        <translation>Une scène a au plus %1 calques.</translation>
    </message>
    <message>
        <source>Ranges are for charts. A picture is framed by “camera”.</source>
        <translation>Les bornes valent pour les graphiques. Une figure se cadre avec «&#xa0;camera&#xa0;».</translation>
    </message>
</context>
<context>
    <name>PartText</name>
    <message>
        <source>Detecting</source>
        <translation>Détecter</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Mettre en mouvement</translation>
    </message>
    <message>
        <source>Putting it together</source>
        <translation>Tout assembler</translation>
    </message>
    <message>
        <source>Going further</source>
        <translation>Pour aller plus loin</translation>
    </message>
    <message>
        <source>Choose a simple shape to stand for a sprite.</source>
        <translation>Choisir une forme simple pour représenter un sprite.</translation>
    </message>
    <message>
        <source>Test two aligned boxes with four comparisons.</source>
        <translation>Tester deux boîtes alignées en quatre comparaisons.</translation>
    </message>
    <message>
        <source>Test circles by distance, with no square root.</source>
        <translation>Tester des cercles par la distance, sans racine carrée.</translation>
    </message>
    <message>
        <source>Project a shape on an axis with the dot product.</source>
        <translation>Projeter une forme sur un axe par le produit scalaire.</translation>
    </message>
    <message>
        <source>Test any two convex polygons, and see why it works.</source>
        <translation>Tester deux polygones convexes, et savoir pourquoi.</translation>
    </message>
    <message>
        <source>Find the minimum translation vector.</source>
        <translation>Trouver le vecteur de pénétration.</translation>
    </message>
    <message>
        <source>Compare two masks, by pixel and by word.</source>
        <translation>Comparer deux masques, pixel par pixel et mot par mot.</translation>
    </message>
    <message>
        <source>Get distance and depth from the Minkowski difference.</source>
        <translation>Tirer distance et profondeur de la différence de Minkowski.</translation>
    </message>
    <message>
        <source>Catch fast objects with continuous detection.</source>
        <translation>Arrêter les objets rapides par la détection continue.</translation>
    </message>
    <message>
        <source>Avoid testing every pair: grids, trees and sorting.</source>
        <translation>Éviter de tester chaque paire&#xa0;: grilles, arbres et tri.</translation>
    </message>
    <message>
        <source>Animate with transforms and interpolation.</source>
        <translation>Animer par transformations et interpolation.</translation>
    </message>
    <message>
        <source>Go from forces to a differential equation.</source>
        <translation>Passer des forces à une équation différentielle.</translation>
    </message>
    <message>
        <source>Compute a motion step by step, and its error.</source>
        <translation>Calculer un mouvement pas à pas, et son erreur.</translation>
    </message>
    <message>
        <source>Compare five methods: order, energy, stability.</source>
        <translation>Comparer cinq méthodes&#xa0;: ordre, énergie, stabilité.</translation>
    </message>
    <message>
        <source>Make a game the same at any frame rate.</source>
        <translation>Rendre un jeu identique à toute cadence.</translation>
    </message>
    <message>
        <source>Bounce a ball with a coefficient of restitution.</source>
        <translation>Faire rebondir une balle avec un coefficient de restitution.</translation>
    </message>
    <message>
        <source>Make smoke, fire and water from emitters.</source>
        <translation>Créer fumée, feu et eau avec des émetteurs.</translation>
    </message>
    <message>
        <source>Design a jump, and move among tiles.</source>
        <translation>Régler un saut, et se déplacer parmi des tuiles.</translation>
    </message>
    <message>
        <source>Resolve contacts with impulses and friction.</source>
        <translation>Résoudre les contacts par impulsions et frottement.</translation>
    </message>
    <message>
        <source>Study a pendulum, damping, resonance and the phase portrait.</source>
        <translation>Étudier pendule, amortissement, résonance et portrait de phase.</translation>
    </message>
    <message>
        <source>Fit a model to measurements, and judge it.</source>
        <translation>Ajuster un modèle à des mesures, et le juger.</translation>
    </message>
</context>
<context>
    <name>ParticleText</name>
    <message>
        <source>rate × lifetime</source>
        <translation>débit × durée de vie</translation>
    </message>
    <message>
        <source>Live particles</source>
        <translation>Particules vivantes</translation>
    </message>
    <message>
        <source>Followed particle</source>
        <translation>Particule suivie</translation>
    </message>
    <message>
        <source>The emitter in hand has no particle to follow.</source>
        <translation>L’émetteur choisi n’a aucune particule à suivre.</translation>
    </message>
    <message>
        <source>Exact free flight</source>
        <translation>Vol libre exact</translation>
    </message>
    <message>
        <source>Height (m)</source>
        <translation>Hauteur (m)</translation>
    </message>
    <message>
        <source>This particle has lived %1 of its %2. Its forces add up to %3.</source>
        <translation>Cette particule a vécu %1 sur %2. La somme de ses forces vaut %3.</translation>
    </message>
    <message>
        <source>The sum of the forces starts from zero at every step.</source>
        <translation>La somme des forces repart de zéro à chaque pas.</translation>
    </message>
    <message>
        <source>Add a force (%1): the sum is now %2.</source>
        <translation>On ajoute une force (%1)&#xa0;: la somme vaut maintenant %2.</translation>
    </message>
    <message>
        <source>The sum on each kilogram is the acceleration. The velocity becomes %1.</source>
        <translation>La somme par kilogramme est l’accélération. Le vecteur vitesse devient %1.</translation>
    </message>
    <message>
        <source>The particle bounces on its way, and ends at %1.</source>
        <translation>La particule rebondit en chemin, et arrive en %1.</translation>
    </message>
    <message>
        <source>The particle moves on to %1.</source>
        <translation>La particule avance jusqu’en %1.</translation>
    </message>
    <message>
        <source>It is now %1 old, and lives on.</source>
        <translation>Elle a maintenant %1, et vit encore.</translation>
    </message>
    <message>
        <source>It has outlived its lifetime, and will be removed.</source>
        <translation>Sa durée de vie est écoulée&#xa0;: elle va être retirée.</translation>
    </message>
    <message>
        <source>No particle is born yet. Play, and drag an emitter or a shape.</source>
        <translation>Aucune particule n’est encore née. Lancez, puis déplacez un émetteur ou une forme.</translation>
    </message>
    <message>
        <source>Live particles: %1. Each is born, follows its forces, and dies.</source>
        <translation>Particules vivantes&#xa0;: %1. Chacune naît, obéit à ses forces, puis meurt.</translation>
    </message>
    <message>
        <source>each particle moves one step (%1 in all).</source>
        <translation>chaque particule avance d’un pas (%1 en tout).</translation>
    </message>
    <message>
        <source>those past their lifetime are removed (%1 this time).</source>
        <translation>celles dont la vie est finie sont retirées (%1 cette fois).</translation>
    </message>
    <message>
        <source>the births owed come to %1. Any fraction waits for the next step.</source>
        <translation>les naissances dues s’élèvent à %1. La fraction attendra le pas suivant.</translation>
    </message>
    <message>
        <source>a particle is born with a velocity of %1, to live %2.</source>
        <translation>une particule naît avec un vecteur vitesse de %1, pour vivre %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Fumée</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Poussière</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feu</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fontaine</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>Poussée d’Archimède</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Frottement de l’air</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>Remous</translation>
    </message>
    <message>
        <source>%1: live particles</source>
        <translation>%1&#xa0;: particules vivantes</translation>
    </message>
    <message>
        <source>now</source>
        <translation>maintenant</translation>
    </message>
    <message>
        <source>Forces on each kilogram</source>
        <translation>Forces par kilogramme</translation>
    </message>
    <message>
        <source>This would keep %1 particles alive, and the limit is %2. Lower a rate or a lifetime.</source>
        <translation>Cela ferait %1 particules vivantes, et la limite est de %2. Baissez un débit ou une durée de vie.</translation>
    </message>
    <message>
        <source>Birth rate</source>
        <translation>Débit</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Durée de vie</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Vitesse initiale</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Drag k</source>
        <translation>Frottement de l’air k</translation>
    </message>
    <message>
        <source>Buoyancy / weight</source>
        <translation>Poussée / poids</translation>
    </message>
    <message>
        <source>Emitter x</source>
        <translation>x de l’émetteur</translation>
    </message>
    <message>
        <source>Emitter y</source>
        <translation>y de l’émetteur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Particules</translation>
    </message>
    <message>
        <source>Make fire, smoke, dust and water from one rule.</source>
        <translation>Faites du feu, de la fumée, de la poussière et de l’eau avec une seule règle.</translation>
    </message>
    <message>
        <source>Emitters</source>
        <translation>Émetteurs</translation>
    </message>
    <message>
        <source>Wind speed</source>
        <translation>Vitesse du vent</translation>
    </message>
    <message>
        <source>Follow one particle</source>
        <translation>Suivre une particule</translation>
    </message>
    <message>
        <source>Emitter in hand</source>
        <translation>Émetteur choisi</translation>
    </message>
    <message>
        <source>Plain dots</source>
        <translation>Simples points</translation>
    </message>
    <message>
        <source>Bounce off shapes</source>
        <translation>Rebondir sur les formes</translation>
    </message>
    <message>
        <source>Restitution e</source>
        <translation>Restitution e</translation>
    </message>
    <message>
        <source>Swirl speed</source>
        <translation>Vitesse des remous</translation>
    </message>
    <message>
        <source>Gravity g</source>
        <translation>Pesanteur g</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>One drop and its forces</source>
        <translation>Une goutte et ses forces</translation>
    </message>
    <message>
        <source>Friction μ</source>
        <translation>Frottement μ</translation>
    </message>
    <message>
        <source>Resultant</source>
        <translation>Résultante</translation>
    </message>
</context>
<context>
    <name>PickerText</name>
    <message>
        <source>Pick steps</source>
        <translation>Choisir des étapes</translation>
    </message>
    <message>
        <source>Tick steps in the order that you will show them. They are copied, so you can change them.</source>
        <translation>Cochez les étapes dans l’ordre où vous les montrerez. Elles sont copiées&#xa0;: vous pourrez les modifier.</translation>
    </message>
    <message>
        <source>Steps ticked: %1</source>
        <translation>Étapes cochées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Open a lesson in the list, and tick at least one step.</source>
        <translation>Dépliez une leçon de la liste, et cochez au moins une étape.</translation>
    </message>
</context>
<context>
    <name>PictureText</name>
    <message>
        <source>The picture %1 is larger than the limit of %L2 pixels a side.</source>
        <translation>L’image %1 dépasse la limite de %L2 pixels par côté.</translation>
    </message>
    <message>
        <source>The picture %1 cannot be read: %2.</source>
        <translation>Impossible de lire l’image %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This lab takes no picture.</source>
        <translation>Ce labo n’accepte pas d’image.</translation>
    </message>
    <message>
        <source>it has no size</source>
        <translation>elle n’a pas de taille</translation>
    </message>
</context>
<context>
    <name>PlatformerText</name>
    <message>
        <source>Crushed: no push could free the character, so it is back at the start.</source>
        <translation>Écrasé&#xa0;: aucun dégagement ne libérait le personnage, qui revient donc au départ.</translation>
    </message>
    <message>
        <source>Run with ← and →, and jump with ↑. Platforms can be dragged during play.</source>
        <translation>Courez avec ← et →, sautez avec ↑. Vous pouvez déplacer les plateformes en jouant.</translation>
    </message>
    <message>
        <source>On the ground, and carried at %1 by the platform.</source>
        <translation>Au sol, et emporté à %1 par la plateforme.</translation>
    </message>
    <message>
        <source>The keys set the horizontal velocity: it is now %1.</source>
        <translation>Les touches règlent la vitesse horizontale&#xa0;: elle vaut maintenant %1.</translation>
    </message>
    <message>
        <source>Gravity acts, on the ground too: the vertical velocity is now %1.</source>
        <translation>La pesanteur agit, même au sol&#xa0;: la vitesse verticale vaut maintenant %1.</translation>
    </message>
    <message>
        <source>Sub-steps: %1, so that none is longer than a fifth of the character&apos;s width.</source>
        <translation>Sous-pas&#xa0;: %1, pour qu’aucun ne dépasse le cinquième de la largeur du personnage.</translation>
    </message>
    <message>
        <source>With no sub-steps, the whole move is made at once, however long.</source>
        <translation>Sans sous-pas, tout le déplacement se fait d’un coup, si long soit-il.</translation>
    </message>
    <message>
        <source>The platforms move, whatever is in their way.</source>
        <translation>Les plateformes avancent, sans se soucier des obstacles.</translation>
    </message>
    <message>
        <source>The feet keep their place on the platform, which moves there at %1.</source>
        <translation>Les pieds gardent leur place sur la plateforme, qui va à %1 en ce point.</translation>
    </message>
    <message>
        <source>The character moves by its velocity, whatever is in its way.</source>
        <translation>Le personnage avance selon sa vitesse, sans se soucier des obstacles.</translation>
    </message>
    <message>
        <source>The separating axis test finds an overlap of %1, along %2.</source>
        <translation>Le test des axes séparateurs trouve un recouvrement de %1, selon %2.</translation>
    </message>
    <message>
        <source>The character is pushed out by %1, and loses the velocity that took it in.</source>
        <translation>Le personnage est dégagé de %1, et perd la vitesse qui l’enfonçait.</translation>
    </message>
    <message>
        <source>No push frees it. It goes back to where it was or, with no room there, is crushed.</source>
        <translation>Aucun dégagement ne le libère. Il revient où il était ou, faute de place, il est écrasé.</translation>
    </message>
    <message>
        <source>No ground is under its feet: it is in the air.</source>
        <translation>Il n’a pas de sol sous les pieds&#xa0;: il est en l’air.</translation>
    </message>
    <message>
        <source>A jump is asked for, and the ground was there recently enough.</source>
        <translation>Un saut est demandé, et le dernier appui au sol est assez récent.</translation>
    </message>
    <message>
        <source>A jump is asked for, but the ground was left too long ago.</source>
        <translation>Un saut est demandé, mais le dernier appui au sol est trop ancien.</translation>
    </message>
    <message>
        <source>No jump has been asked for just now.</source>
        <translation>Aucun saut ne vient d’être demandé.</translation>
    </message>
    <message>
        <source>It takes off at %1.</source>
        <translation>Il décolle à %1.</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>Au sol</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>En l’air</translation>
    </message>
    <message>
        <source>crushed here</source>
        <translation>écrasé ici</translation>
    </message>
    <message>
        <source>Left behind by a platform</source>
        <translation>La plateforme part sans lui</translation>
    </message>
    <message>
        <source>Caught on a seam</source>
        <translation>Accroché à un joint de tuiles</translation>
    </message>
    <message>
        <source>Sliding down a slope</source>
        <translation>Glissade sur une pente</translation>
    </message>
    <message>
        <source>Through a thin wall</source>
        <translation>À travers un mur mince</translation>
    </message>
    <message>
        <source>A jump just too late</source>
        <translation>Un saut juste trop tard</translation>
    </message>
    <message>
        <source>Crushed</source>
        <translation>Écrasé</translation>
    </message>
    <message>
        <source>Height of the feet (m)</source>
        <translation>Hauteur des pieds (m)</translation>
    </message>
    <message>
        <source>Exact free flight</source>
        <translation>Vol libre exact</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personnage</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <translation>Vitesse (m/s)</translation>
    </message>
    <message>
        <source>Along x</source>
        <translation>Selon x</translation>
    </message>
    <message>
        <source>Along y</source>
        <translation>Selon y</translation>
    </message>
    <message>
        <source>now</source>
        <translation>maintenant</translation>
    </message>
    <message>
        <source>Last jump&apos;s height</source>
        <translation>Hauteur du dernier saut</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Jeu de plateformes</translation>
    </message>
    <message>
        <source>Run and jump with nothing but gravity and a push-out.</source>
        <translation>Courez et sautez, avec la pesanteur et un dégagement pour tout moteur.</translation>
    </message>
    <message>
        <source>Platforms carry the rider</source>
        <translation>Emporter le passager</translation>
    </message>
    <message>
        <source>Deepest overlap first</source>
        <translation>Le plus profond d’abord</translation>
    </message>
    <message>
        <source>Hold on slopes</source>
        <translation>Tenir sur les pentes</translation>
    </message>
    <message>
        <source>Sub-steps</source>
        <translation>Sous-pas</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>Temps du coyote</translation>
    </message>
    <message>
        <source>Jump buffering</source>
        <translation>Saut mémorisé</translation>
    </message>
    <message>
        <source>Variable jump height</source>
        <translation>Hauteur de saut variable</translation>
    </message>
    <message>
        <source>Contact normals</source>
        <translation>Normales de contact</translation>
    </message>
    <message>
        <source>Push-outs</source>
        <translation>Dégagements</translation>
    </message>
    <message>
        <source>Keys and grounded state</source>
        <translation>Touches et appui au sol</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Gros plan</translation>
    </message>
    <message>
        <source>Gravity g</source>
        <translation>Pesanteur g</translation>
    </message>
    <message>
        <source>Running speed</source>
        <translation>Vitesse de course</translation>
    </message>
    <message>
        <source>Coyote delay</source>
        <translation>Délai du coyote</translation>
    </message>
    <message>
        <source>Buffer delay</source>
        <translation>Délai de mémoire</translation>
    </message>
    <message>
        <source>Turn back after</source>
        <translation>Demi-tour après</translation>
    </message>
    <message>
        <source>Come back after a fall</source>
        <translation>Revenir après une chute</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>This lab needs exactly one body named &quot;player&quot;: it is the character.</source>
        <translation>Ce labo demande un corps nommé «&#xa0;player&#xa0;», et un seul&#xa0;: c’est le personnage.</translation>
    </message>
    <message>
        <source>In the air: at each step, gravity takes %1 off the vertical velocity.</source>
        <translation>En l’air&#xa0;: à chaque pas, la pesanteur retire %1 à la vitesse verticale.</translation>
    </message>
    <message>
        <source>The ground is under its feet, so it may jump at the next step.</source>
        <translation>Il a le sol sous les pieds&#xa0;: il pourra sauter au pas suivant.</translation>
    </message>
    <message>
        <source>Play, and watch the character.</source>
        <translation>Lancez l’animation, et observez le personnage.</translation>
    </message>
    <message>
        <source>An upright side pushes the character back, which ends its run.</source>
        <translation>Un côté vertical repousse le personnage, ce qui arrête sa course.</translation>
    </message>
    <message>
        <source>On the ground: gravity sinks the character, and the push-out frees it.</source>
        <translation>Au sol&#xa0;: la pesanteur l’enfonce, le dégagement le libère.</translation>
    </message>
    <message>
        <source>Take-off speed</source>
        <translation>Vitesse du saut</translation>
    </message>
    <message>
        <source>The key was let go on the way up, so the jump’s own speed is halved. The velocity is now %1.</source>
        <translation>La touche est relâchée pendant la montée&#xa0;: la vitesse due au saut est divisée par deux. La vitesse vaut %1.</translation>
    </message>
</context>
<context>
    <name>PlayMenuText</name>
    <message>
        <source>Properties of the body…</source>
        <translation>Propriétés du corps…</translation>
    </message>
    <message>
        <source>See the test of its contact</source>
        <translation>Voir le test de son contact</translation>
    </message>
    <message>
        <source>This body touches nothing just now.</source>
        <translation>Ce corps ne touche rien pour l’instant.</translation>
    </message>
    <message>
        <source>Pin it here</source>
        <translation>Mettre un pivot ici</translation>
    </message>
    <message>
        <source>Draw a rod from here</source>
        <translation>Tracer une tige à partir d’ici</translation>
    </message>
    <message>
        <source>Remove its joints</source>
        <translation>Retirer ses liaisons</translation>
    </message>
</context>
<context>
    <name>PlayText</name>
    <message>
        <source>Unknown type %1.</source>
        <translation>Type %1 inconnu.</translation>
    </message>
    <message>
        <source>Name two different bodies, or one to join it to the world.</source>
        <translation>Nommez deux corps différents, ou un seul pour le lier au décor.</translation>
    </message>
    <message>
        <source>Two points are needed here, as in [[0, 0], [0, 3]].</source>
        <translation>Il faut ici deux points, comme [[0, 0], [0, 3]].</translation>
    </message>
    <message>
        <source>Unknown key of the keyboard %1.</source>
        <translation>Touche inconnue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This lab takes no joints.</source>
        <translation>Ce labo n’accepte pas de liaisons.</translation>
    </message>
    <message>
        <source>A scene has at most %L1 joints.</source>
        <translation>Une scène compte au plus %L1 liaisons.</translation>
    </message>
    <message>
        <source>A joint names the body %1, and no body has that name.</source>
        <translation>Une liaison nomme le corps %1, mais aucun corps ne porte ce nom.</translation>
    </message>
    <message>
        <source>A joint names the body %1, and several bodies have that name.</source>
        <translation>Une liaison nomme le corps %1, mais plusieurs corps portent ce nom.</translation>
    </message>
    <message>
        <source>This lab is not played with keys.</source>
        <translation>Ce labo ne se joue pas au clavier.</translation>
    </message>
    <message>
        <source>This lab has no body to pull.</source>
        <translation>Ce labo n’a pas de corps à tirer.</translation>
    </message>
</context>
<context>
    <name>ProgressText</name>
    <message>
        <source>Working…</source>
        <translation>Travail en cours…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>PromptText</name>
    <message>
        <source>Save elsewhere…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Another program has written or deleted what follows. Saving here would replace its changes with yours.</source>
        <translation>Un autre programme a écrit ou supprimé ce qui suit. Enregistrer ici remplacerait ses modifications par les vôtres.</translation>
    </message>
</context>
<context>
    <name>ReadingText</name>
    <message>
        <source>Screen coordinates</source>
        <translation>Coordonnées d’écran</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Screen height</source>
        <translation>Haut de l’écran</translation>
    </message>
</context>
<context>
    <name>RunText</name>
    <message>
        <source>now</source>
        <translation>maintenant</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>essai %1</translation>
    </message>
    <message>
        <source>Separate the values with semicolons.</source>
        <translation>Séparez les valeurs par des points-virgules.</translation>
    </message>
    <message>
        <source>Give from 1 to %1 values, separated by semicolons.</source>
        <translation>Donnez de 1 à %1 valeurs, séparées par des points-virgules.</translation>
    </message>
    <message>
        <source>This lab has no charts, so it keeps no runs.</source>
        <translation>Ce labo n’a pas de graphique&#xa0;: il ne garde pas d’essais.</translation>
    </message>
    <message>
        <source>A figure compares at most %1 runs.</source>
        <translation>Une figure compare au plus %1 essais.</translation>
    </message>
</context>
<context>
    <name>SandboxText</name>
    <message>
        <source>Exact, %1</source>
        <translation>Exacte, %1</translation>
    </message>
    <message>
        <source>Velocity along x (m/s)</source>
        <translation>Vitesse selon x (m/s)</translation>
    </message>
    <message>
        <source>Total along x</source>
        <translation>Total selon x</translation>
    </message>
    <message>
        <source>Total along y</source>
        <translation>Total selon y</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinétique</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potentielle</translation>
    </message>
    <message>
        <source>Mechanical</source>
        <translation>Mécanique</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation>Énergie (J)</translation>
    </message>
    <message>
        <source>Overlap (mm)</source>
        <translation>Recouvrement (mm)</translation>
    </message>
    <message>
        <source>Deepest overlap</source>
        <translation>Plus grand recouvrement</translation>
    </message>
    <message>
        <source>Momentum along x</source>
        <translation>Quantité de mouvement selon x</translation>
    </message>
    <message>
        <source>Momentum along y</source>
        <translation>Quantité de mouvement selon y</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Énergie cinétique</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Énergie potentielle</translation>
    </message>
    <message>
        <source>Mechanical energy</source>
        <translation>Énergie mécanique</translation>
    </message>
    <message>
        <source>Velocity of %1</source>
        <translation>Vitesse de %1</translation>
    </message>
    <message>
        <source>Momentum of %1</source>
        <translation>Quantité de mouvement de %1</translation>
    </message>
    <message>
        <source>Exact velocity of %1</source>
        <translation>Vitesse exacte de %1</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>solver</source>
        <translation>solveur</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exacte</translation>
    </message>
    <message>
        <source>All the bodies</source>
        <translation>Tous les corps</translation>
    </message>
    <message>
        <source>now</source>
        <translation>maintenant</translation>
    </message>
    <message>
        <source>Contact points</source>
        <translation>Points de contact</translation>
    </message>
    <message>
        <source>body %1</source>
        <translation>corps %1</translation>
    </message>
    <message>
        <source>Broad phase: the grid finds the pairs whose boxes meet (%1 here).</source>
        <translation>Phase large&#xa0;: la grille trouve les paires dont les boîtes se rencontrent (ici %1).</translation>
    </message>
    <message>
        <source>Narrow phase: separating axes give each normal, then the contact points (%1 here).</source>
        <translation>Phase étroite&#xa0;: les axes séparateurs donnent chaque normale, puis les points de contact (ici %1).</translation>
    </message>
    <message>
        <source>Bodies that hit each other bounce. The largest impulse is %1.</source>
        <translation>Les corps qui se heurtent rebondissent. La plus grande impulsion vaut %1.</translation>
    </message>
    <message>
        <source>Nothing bounces: no contact with some restitution is closing fast enough.</source>
        <translation>Rien ne rebondit&#xa0;: aucun contact à restitution non nulle ne se referme assez vite.</translation>
    </message>
    <message>
        <source>Gravity adds g h = %1 downwards to every free body.</source>
        <translation>La pesanteur ajoute g h = %1 vers le bas à chaque corps libre.</translation>
    </message>
    <message>
        <source>Iteration %1 of %2: each joint and contact adjusts its impulse. The worst contact closes at %3.</source>
        <translation>Itération %1 sur %2&#xa0;: chaque liaison et chaque contact ajuste son impulsion. Le pire contact s’enfonce à %3.</translation>
    </message>
    <message>
        <source>Overlaps (%1 at most) are eased apart, with no change of velocity.</source>
        <translation>Les recouvrements (%1 au plus) sont réduits en douceur, sans changer les vitesses.</translation>
    </message>
    <message>
        <source>The pointer pulls on one point of the body. Let go to throw it.</source>
        <translation>Le pointeur tire sur un point du corps. Lâchez pour le lancer.</translation>
    </message>
    <message>
        <source>Play, then drag a body to pull it or to throw it.</source>
        <translation>Lancez l’animation, puis saisissez un corps pour le tirer ou le lancer.</translation>
    </message>
    <message>
        <source>One contact alone, along its normal n.</source>
        <translation>Un seul contact, selon sa normale n.</translation>
    </message>
    <message>
        <source>To reach %1, with an effective mass of %2, takes an impulse j = %3.</source>
        <translation>Pour atteindre %1, avec une masse effective de %2, il faut une impulsion j = %3.</translation>
    </message>
    <message>
        <source>A contact pushes but never pulls, so its total cannot be negative: it is %1.</source>
        <translation>Un contact pousse mais ne tire jamais&#xa0;: son total ne peut pas être négatif. Il vaut %1.</translation>
    </message>
    <message>
        <source>One body gets %1 along n, and the other the opposite: momentum is kept.</source>
        <translation>Un corps reçoit %1 selon n, l’autre l’opposé&#xa0;: la quantité de mouvement se conserve.</translation>
    </message>
    <message>
        <source>First mass</source>
        <translation>Première masse</translation>
    </message>
    <message>
        <source>Second mass</source>
        <translation>Seconde masse</translation>
    </message>
    <message>
        <source>Restitution e</source>
        <translation>Restitution e</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>Friction μ</source>
        <translation>Frottement μ</translation>
    </message>
    <message>
        <source>Head-on collision</source>
        <translation>Choc frontal</translation>
    </message>
    <message>
        <source>Billiards</source>
        <translation>Billard</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation>Pendule de Newton</translation>
    </message>
    <message>
        <source>Block on an incline</source>
        <translation>Bloc sur un plan incliné</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pile</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Chaîne</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Tas</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Quantité de mouvement</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Rigid bodies</source>
        <translation>Corps rigides</translation>
    </message>
    <message>
        <source>Stack, throw and join bodies, then look inside the solver.</source>
        <translation>Empilez, lancez et liez des corps, puis regardez dans le solveur.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Itérations</translation>
    </message>
    <message>
        <source>Warm starting</source>
        <translation>Reprendre les impulsions</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Frottement</translation>
    </message>
    <message>
        <source>Position correction</source>
        <translation>Correction des positions</translation>
    </message>
    <message>
        <source>One contact only</source>
        <translation>Un seul contact</translation>
    </message>
    <message>
        <source>Velocities</source>
        <translation>Vecteurs vitesse</translation>
    </message>
    <message>
        <source>Gravity g</source>
        <translation>Pesanteur g</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Warm start: the last step&apos;s impulses are given again. The worst contact closes at %1.</source>
        <translation>On redonne d’abord les impulsions du pas précédent. Le pire contact s’enfonce à %1.</translation>
    </message>
    <message>
        <source>Each body moves and turns by its velocity, for one step.</source>
        <translation>Chaque corps avance et tourne selon sa vitesse, pendant un pas.</translation>
    </message>
    <message>
        <source>Deepest</source>
        <translation>Le plus grand</translation>
    </message>
    <message>
        <source>No body touches another.</source>
        <translation>Aucun corps n’en touche un autre.</translation>
    </message>
    <message>
        <source>Momentum (kg·m/s)</source>
        <translation>Qté de mouvement (kg·m/s)</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <translation>Vitesse (m/s)</translation>
    </message>
    <message>
        <source>At each step, impulses hold the joints together.</source>
        <translation>À chaque pas, des impulsions maintiennent les liaisons.</translation>
    </message>
    <message>
        <source>Sub-steps</source>
        <translation>Sous-pas</translation>
    </message>
    <message>
        <source>Gravity adds %1 downwards to every free body. A step’s first sub-step gets half a share, and its end the rest.</source>
        <translation>La pesanteur ajoute %1 vers le bas à chaque corps libre. Le premier sous-pas reçoit une demi-part, et la fin du pas le reste.</translation>
    </message>
    <message>
        <source>Each body moves by its velocity. A swept test stops a fast one at the wall that it would pass.</source>
        <translation>Chaque corps avance selon sa vitesse. Un test continu arrête un corps rapide au mur qu’il traverserait.</translation>
    </message>
    <message>
        <source>Each body moves and turns by its velocity, for one sub-step. All this is done %1 times in this step.</source>
        <translation>Chaque corps avance et tourne selon sa vitesse, pendant un sous-pas. Tout cela se fait %1 fois dans ce pas.</translation>
    </message>
    <message>
        <source>Contact points: %1. At each, the solver pushes the bodies apart.</source>
        <translation>Points de contact&#xa0;: %1. En chacun, le solveur repousse les corps.</translation>
    </message>
    <message>
        <source>Along n, the relative velocity is vₙ = %1: the bodies approach.</source>
        <translation>Selon n, la vitesse relative vaut vₙ = %1&#xa0;: les corps se rapprochent.</translation>
    </message>
    <message>
        <source>Along n, the relative velocity is vₙ = %1: the bodies do not approach.</source>
        <translation>Selon n, la vitesse relative vaut vₙ = %1&#xa0;: les corps ne se rapprochent pas.</translation>
    </message>
</context>
<context>
    <name>SatText</name>
    <message>
        <source>start</source>
        <translation>début</translation>
    </message>
    <message>
        <source>axis %1 of %2</source>
        <translation>axe %1 sur %2</translation>
    </message>
    <message>
        <source>Wrong answer: %1</source>
        <translation>Réponse fausse&#xa0;: %1</translation>
    </message>
    <message>
        <source>push-out</source>
        <translation>dégagement</translation>
    </message>
    <message>
        <source>Axes of the hulls</source>
        <translation>Axes des enveloppes</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Axes</translation>
    </message>
    <message>
        <source>projection of %1</source>
        <translation>projection de %1</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>profondeur</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>non testé</translation>
    </message>
    <message>
        <source>Pick a side of %1.</source>
        <translation>On choisit un côté de %1.</translation>
    </message>
    <message>
        <source>A curve has no side: join its centre to the nearest vertex of the other shape.</source>
        <translation>Un arrondi n’a pas de côté&#xa0;: on relie son centre au sommet le plus proche de l’autre forme.</translation>
    </message>
    <message>
        <source>The two centres coincide: any direction will do.</source>
        <translation>Les deux centres sont confondus&#xa0;: toute direction convient.</translation>
    </message>
    <message>
        <source>A curve has no side: join its centre to the nearest centre of the other shape.</source>
        <translation>Un arrondi n’a pas de côté&#xa0;: on relie son centre au centre le plus proche de l’autre forme.</translation>
    </message>
    <message>
        <source>On %1, the projections leave a gap of %2.</source>
        <translation>Sur %1, les projections laissent un écart de %2.</translation>
    </message>
    <message>
        <source>On %1, the projections just touch.</source>
        <translation>Sur %1, les projections se touchent tout juste.</translation>
    </message>
    <message>
        <source>On %1, one projection contains the other: it takes %2 to slide them clear.</source>
        <translation>Sur %1, une projection contient l’autre&#xa0;: il faut glisser de %2 pour les séparer.</translation>
    </message>
    <message>
        <source>On %1, the projections overlap by %2.</source>
        <translation>Sur %1, les projections se recouvrent de %2.</translation>
    </message>
    <message>
        <source>No axis shows a gap, yet the shapes do not overlap: projections cannot see the hollow of a concave shape.</source>
        <translation>Aucun axe ne montre d’écart, et pourtant les formes ne se recouvrent pas&#xa0;: une projection ignore le creux d’une forme concave.</translation>
    </message>
    <message>
        <source>The last axis, %1, shows a gap: the shapes are apart.</source>
        <translation>Le dernier axe, %1, montre un écart&#xa0;: les formes sont séparées.</translation>
    </message>
    <message>
        <source>%1 shows a gap: the shapes are apart, and no further axis is needed.</source>
        <translation>%1 montre un écart&#xa0;: les formes sont séparées, inutile de tester un autre axe.</translation>
    </message>
    <message>
        <source>No axis shows a gap. The answer is right this time, but it is only about the hulls.</source>
        <translation>Aucun axe ne montre d’écart. La réponse est juste cette fois, mais elle ne porte que sur les enveloppes.</translation>
    </message>
    <message>
        <source>No axis shows a gap, and the projections just meet on %1: the shapes touch.</source>
        <translation>Aucun axe ne montre d’écart, et sur %1 les projections sont bout à bout&#xa0;: les formes se touchent.</translation>
    </message>
    <message>
        <source>No axis shows a gap: the shapes overlap.</source>
        <translation>Aucun axe ne montre d’écart&#xa0;: les formes se recouvrent.</translation>
    </message>
    <message>
        <source>No axis shows a gap. The shortest way out moves %1 by %2, parallel to %3.</source>
        <translation>Aucun axe ne montre d’écart. Le plus court dégagement déplace %1 de %2, parallèlement à %3.</translation>
    </message>
    <message>
        <source>The projection of %1 on %2 is %3.</source>
        <translation>La projection de %1 sur %2 est %3.</translation>
    </message>
    <message>
        <source>That direction gives the axis %1 = %2.</source>
        <translation>Cette direction donne l’axe %1 = %2.</translation>
    </message>
    <message>
        <source>Its normal gives the axis %1 = %2, perpendicular to the side.</source>
        <translation>Sa normale donne l’axe %1 = %2, perpendiculaire au côté.</translation>
    </message>
    <message>
        <source>No gap on %1, so go on. The smallest depth so far is %2, on %3.</source>
        <translation>Pas d’écart sur %1&#xa0;: on continue. La plus petite profondeur est pour l’instant %2, sur %3.</translation>
    </message>
    <message>
        <source>region of a side</source>
        <translation>région d’un côté</translation>
    </message>
    <message>
        <source>region of a vertex</source>
        <translation>région d’un sommet</translation>
    </message>
    <message>
        <source>On this axis the projections leave a gap of %1: the shapes are apart.</source>
        <translation>Sur cet axe, les projections laissent un écart de %1&#xa0;: les formes sont séparées.</translation>
    </message>
    <message>
        <source>On this axis the projections just touch: the shapes cannot overlap.</source>
        <translation>Sur cet axe, les projections se touchent tout juste&#xa0;: les formes ne peuvent pas se recouvrir.</translation>
    </message>
    <message>
        <source>On this axis the projections overlap, which proves nothing by itself.</source>
        <translation>Sur cet axe, les projections se recouvrent, ce qui ne suffit pas pour conclure.</translation>
    </message>
    <message>
        <source>Free axis</source>
        <translation>Axe libre</translation>
    </message>
    <message>
        <source>Widened by the radius at each end, the projection of %1 is %2.</source>
        <translation>Élargie du rayon à chaque bout, la projection de %1 est %2.</translation>
    </message>
    <message>
        <source>The projection of %1 runs from the smallest value to the largest: %2.</source>
        <translation>La projection de %1 va de la plus petite valeur à la plus grande&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This centre of %1 lands at %2.</source>
        <translation>Ce centre de %1 se projette en %2.</translation>
    </message>
    <message>
        <source>This vertex of %1 lands at %2.</source>
        <translation>Ce sommet de %1 se projette en %2.</translation>
    </message>
    <message>
        <source>Axis of the convex hulls</source>
        <translation>Axe des enveloppes convexes</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Axe</translation>
    </message>
    <message>
        <source>Depth (m)</source>
        <translation>Profondeur (m)</translation>
    </message>
    <message>
        <source>A negative depth is a gap.</source>
        <translation>Une profondeur négative est un écart.</translation>
    </message>
    <message>
        <source>Convex pieces</source>
        <translation>Morceaux convexes</translation>
    </message>
    <message>
        <source>Convex hull</source>
        <translation>Enveloppe convexe</translation>
    </message>
    <message>
        <source>Separating axes</source>
        <translation>Axes séparateurs</translation>
    </message>
    <message>
        <source>Drag two shapes and watch their projections.</source>
        <translation>Déplacez deux formes et observez leurs projections.</translation>
    </message>
    <message>
        <source>All axes at once</source>
        <translation>Tous les axes à la fois</translation>
    </message>
    <message>
        <source>Spread the axes out</source>
        <translation>Axes écartés</translation>
    </message>
    <message>
        <source>Bounding boxes</source>
        <translation>Boîtes englobantes</translation>
    </message>
    <message>
        <source>Axis angle</source>
        <translation>Angle de l’axe</translation>
    </message>
    <message>
        <source>Separating line</source>
        <translation>Droite séparatrice</translation>
    </message>
    <message>
        <source>Push-out</source>
        <translation>Dégagement</translation>
    </message>
    <message>
        <source>One step for each axis</source>
        <translation>Avancer axe par axe</translation>
    </message>
    <message>
        <source>Sight along the side</source>
        <translation>Viser le long du côté</translation>
    </message>
    <message>
        <source>Voronoi regions</source>
        <translation>Régions de Voronoï</translation>
    </message>
    <message>
        <source>Concave shape</source>
        <translation>Forme concave</translation>
    </message>
    <message>
        <source>Chart of depths</source>
        <translation>Graphique des profondeurs</translation>
    </message>
    <message>
        <source>One vector only</source>
        <translation>Un seul vecteur</translation>
    </message>
    <message>
        <source>Vector x</source>
        <translation>x du vecteur</translation>
    </message>
    <message>
        <source>Vector y</source>
        <translation>y du vecteur</translation>
    </message>
    <message>
        <source>Depth on each axis</source>
        <translation>Profondeur sur chaque axe</translation>
    </message>
    <message>
        <source>touch</source>
        <translation>contact</translation>
    </message>
    <message>
        <source>gap: %1</source>
        <translation>écart&#xa0;: %1</translation>
    </message>
    <message>
        <source>to slide clear: %1</source>
        <translation>pour séparer&#xa0;: %1</translation>
    </message>
    <message>
        <source>overlap: %1</source>
        <translation>recouvrement&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 and %2 are both convex, and no axis separates them: they overlap.</source>
        <translation>%1 et %2 sont convexes, et aucun axe ne les sépare&#xa0;: ils se recouvrent.</translation>
    </message>
    <message>
        <source>%1 and %2 are both convex, and an axis separates them.</source>
        <translation>%1 et %2 sont convexes, et un axe les sépare.</translation>
    </message>
    <message>
        <source>%1 and %2 are both convex, and they just touch.</source>
        <translation>%1 et %2 sont convexes, et se touchent tout juste.</translation>
    </message>
    <message>
        <source>Cut into convex pieces, the shapes are apart: every pair of pieces has its own gap.</source>
        <translation>Découpées en morceaux convexes, les formes sont séparées&#xa0;: chaque paire de morceaux a son écart.</translation>
    </message>
    <message>
        <source>Some convex pieces touch and none overlap: the shapes touch.</source>
        <translation>Des morceaux convexes se touchent, sans aucun recouvrement&#xa0;: les formes se touchent.</translation>
    </message>
    <message>
        <source>One pair of convex pieces overlaps, and that is enough: the shapes overlap.</source>
        <translation>Deux morceaux convexes se recouvrent, et cela suffit&#xa0;: les formes se recouvrent.</translation>
    </message>
    <message>
        <source>Pairs of pieces</source>
        <translation>Paires de morceaux</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>verdict</translation>
    </message>
    <message>
        <source>pair %1 of %2</source>
        <translation>paire %1 sur %2</translation>
    </message>
    <message>
        <source>inside the shape</source>
        <translation>dans la forme</translation>
    </message>
    <message>
        <source>facing a side</source>
        <translation>face à un côté</translation>
    </message>
    <message>
        <source>facing a vertex</source>
        <translation>face à un sommet</translation>
    </message>
    <message>
        <source>The test will compare the projections of %1 and %2 on each axis in turn.</source>
        <translation>Le test va comparer les projections de %1 et de %2, axe après axe.</translation>
    </message>
    <message>
        <source>false positive</source>
        <translation>faux positif</translation>
    </message>
    <message>
        <source>Numbered grid</source>
        <translation>Grille graduée</translation>
    </message>
    <message>
        <source>Vertex coordinates</source>
        <translation>Coordonnées des sommets</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>écart</translation>
    </message>
    <message>
        <source>projections, reduced</source>
        <translation>projections, réduites</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>SavingText</name>
    <message>
        <source>my-lesson</source>
        <translation>ma-lecon</translation>
    </message>
    <message>
        <source>Name the lesson&apos;s folder</source>
        <translation>Nommer le dossier de la leçon</translation>
    </message>
    <message>
        <source>Share the lesson as one file</source>
        <translation>Partager la leçon en un seul fichier</translation>
    </message>
    <message>
        <source>Rebond lessons (*.rebond)</source>
        <translation>Leçons Rebond (*.rebond)</translation>
    </message>
</context>
<context>
    <name>SceneText</name>
    <message>
        <source>This is not a Rebond scene: it must hold &quot;rebond&quot;: %1.</source>
        <translation>Ce n’est pas une scène de Rebond&#xa0;: elle doit contenir &quot;rebond&quot;: %1.</translation>
    </message>
    <message>
        <source>The scene has format version %1, newer than version %2 that this Rebond reads. Update Rebond.</source>
        <translation>La scène est au format %1, plus récent que le format %2 que lit cette version de Rebond. Mettez Rebond à jour.</translation>
    </message>
    <message>
        <source>A scene has at most %L1 bodies.</source>
        <translation>Une scène compte au plus %L1 corps.</translation>
    </message>
    <message>
        <source>This lab takes no bodies.</source>
        <translation>Ce labo n’accepte aucun corps.</translation>
    </message>
    <message>
        <source>This lab takes at most %L1 bodies.</source>
        <translation>Ce labo accepte au plus %L1 corps.</translation>
    </message>
    <message>
        <source>This lab needs at least %1 bodies.</source>
        <translation>Ce labo demande au moins %1 corps.</translation>
    </message>
    <message>
        <source>Both numbers of the size must be positive.</source>
        <translation>Les deux dimensions (size) doivent être positives.</translation>
    </message>
    <message>
        <source>This lab takes no inputs.</source>
        <translation>Ce labo n’accepte pas d’actions enregistrées («&#xa0;inputs&#xa0;»).</translation>
    </message>
    <message>
        <source>List the inputs by rising tick, with one for each tick at most.</source>
        <translation>Rangez les actions par «&#xa0;tick&#xa0;» croissant, avec une seule au plus par «&#xa0;tick&#xa0;».</translation>
    </message>
    <message>
        <source>%1 cannot change during a run.</source>
        <translation>%1 ne peut pas changer en cours de simulation.</translation>
    </message>
    <message>
        <source>Give either bodies or an edit, not both.</source>
        <translation>Donnez soit «&#xa0;bodies&#xa0;», soit «&#xa0;edit&#xa0;», mais pas les deux.</translation>
    </message>
    <message>
        <source>Only a polygon has vertices to move.</source>
        <translation>Seul un polygone a des sommets à déplacer.</translation>
    </message>
    <message>
        <source>A move goes with neither bodies nor an edit.</source>
        <translation>La clé move ne va ni avec bodies ni avec edit.</translation>
    </message>
    <message>
        <source>The scene is not saved, since it could not be opened again.</source>
        <translation>La scène n’est pas enregistrée, car elle ne pourrait pas être rouverte.</translation>
    </message>
    <message>
        <source>This lab has no charts, so it keeps no runs.</source>
        <translation>Ce labo n’a pas de graphique&#xa0;: il ne garde pas d’essais.</translation>
    </message>
    <message>
        <source>A figure compares at most %1 runs.</source>
        <translation>Une figure compare au plus %1 essais.</translation>
    </message>
</context>
<context>
    <name>SequenceText</name>
    <message>
        <source>This moment has no steps. Turn on “Step line by line”, or write --set inside=true.</source>
        <translation>Cet instant n’a pas d’étapes. Activez «&#xa0;Avancer ligne à ligne&#xa0;», ou écrivez --set inside=true.</translation>
    </message>
    <message>
        <source>The algorithm has %L1 steps here, and the limit for a sequence is %L2.</source>
        <translation>L’algorithme compte ici %L1 étapes, et une séquence est limitée à %L2.</translation>
    </message>
</context>
<context>
    <name>ShadowText</name>
    <message>
        <source>separating line</source>
        <translation>droite séparatrice</translation>
    </message>
    <message>
        <source>First shadow</source>
        <translation>Première ombre</translation>
    </message>
    <message>
        <source>Second shadow</source>
        <translation>Seconde ombre</translation>
    </message>
</context>
<context>
    <name>ShapeMenuText</name>
    <message>
        <source>Without this vertex, the polygon would have no area or would cross itself.</source>
        <translation>Sans ce sommet, le polygone serait d’aire nulle ou ses côtés se croiseraient.</translation>
    </message>
    <message>
        <source>Add a shape</source>
        <translation>Ajouter une forme</translation>
    </message>
    <message>
        <source>Duplicate the shape</source>
        <translation>Dupliquer la forme</translation>
    </message>
    <message>
        <source>Delete the shape</source>
        <translation>Supprimer la forme</translation>
    </message>
    <message>
        <source>Test it as the first shape</source>
        <translation>La tester comme première forme</translation>
    </message>
    <message>
        <source>Test it as the second shape</source>
        <translation>La tester comme seconde forme</translation>
    </message>
    <message>
        <source>Remove this vertex</source>
        <translation>Retirer ce sommet</translation>
    </message>
    <message>
        <source>Type its vertices…</source>
        <translation>Saisir ses sommets…</translation>
    </message>
</context>
<context>
    <name>ShapeText</name>
    <message>
        <source>Box</source>
        <translation>Boîte</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygone</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Capsule</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triangle</translation>
    </message>
    <message>
        <source>Regular polygon</source>
        <translation>Polygone régulier</translation>
    </message>
    <message>
        <source>L shape</source>
        <translation>Forme en L</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>  or  </source>
        <translation>  ou  </translation>
    </message>
    <message>
        <source>In the scene and the charts</source>
        <translation>Dans la scène et les graphiques</translation>
    </message>
    <message>
        <source>Select a shape</source>
        <translation>Sélectionner une forme</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>La déplacer</translation>
    </message>
    <message>
        <source>Drag, or arrow keys</source>
        <translation>Glisser, ou flèches</translation>
    </message>
    <message>
        <source>Turn it</source>
        <translation>La tourner</translation>
    </message>
    <message>
        <source>Round handle, or Ctrl + arrow keys</source>
        <translation>Poignée ronde, ou Ctrl + flèches</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>Aligner sur la grille</translation>
    </message>
    <message>
        <source>Hold Shift</source>
        <translation>Maintenir Maj</translation>
    </message>
    <message>
        <source>Add a vertex</source>
        <translation>Ajouter un sommet</translation>
    </message>
    <message>
        <source>Drag the middle of a side</source>
        <translation>Tirer le milieu d’un côté</translation>
    </message>
    <message>
        <source>Remove a vertex</source>
        <translation>Retirer un sommet</translation>
    </message>
    <message>
        <source>Double-click it</source>
        <translation>Double-cliquer dessus</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomer</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Molette</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Déplacer la vue</translation>
    </message>
    <message>
        <source>Drag the background</source>
        <translation>Glisser le fond</translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation>Aller à un instant</translation>
    </message>
    <message>
        <source>Click a chart</source>
        <translation>Cliquer sur un graphique</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>When presenting</source>
        <translation>En présentation</translation>
    </message>
    <message>
        <source>Walk, unless a shape is picked</source>
        <translation>Avancer ou revenir, si aucune forme n’est choisie</translation>
    </message>
    <message>
        <source>Right and Left</source>
        <translation>Droite et Gauche</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Écran noir</translation>
    </message>
    <message>
        <source>Full stop or colon</source>
        <translation>Point ou deux-points</translation>
    </message>
</context>
<context>
    <name>ShotText</name>
    <message>
        <source>hit at %1</source>
        <translation>impact à %1</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>manqué</translation>
    </message>
    <message>
        <source>no hit</source>
        <translation>pas d’impact</translation>
    </message>
    <message>
        <source>The body jumps to the end of its move, where it overlaps the wall.</source>
        <translation>Le corps saute à la fin de son déplacement, où il recouvre le mur.</translation>
    </message>
    <message>
        <source>The body jumps to the end of its move, where it overlaps nothing.</source>
        <translation>Le corps saute à la fin de son déplacement, où il ne recouvre rien.</translation>
    </message>
    <message>
        <source>Sub-step %1, at %2 of the move: the body overlaps the wall.</source>
        <translation>Sous-pas %1, à %2 du déplacement&#xa0;: le corps recouvre le mur.</translation>
    </message>
    <message>
        <source>Sub-step %1, at %2 of the move: no overlap.</source>
        <translation>Sous-pas %1, à %2 du déplacement&#xa0;: pas de recouvrement.</translation>
    </message>
    <message>
        <source>The body is already at the wall: it hits at once.</source>
        <translation>Le corps est déjà au mur&#xa0;: l’impact est immédiat.</translation>
    </message>
    <message>
        <source>The body touches the wall, and does not move into it.</source>
        <translation>Le corps touche le mur, sans s’y enfoncer.</translation>
    </message>
    <message>
        <source>Grow the wall by the body’s shape. The body is then a point, and its move a ray.</source>
        <translation>On dilate le mur par la forme du corps. Le corps devient un point, et son déplacement un rayon.</translation>
    </message>
    <message>
        <source>The ray is tried against each part of the boundary. The earliest entry wins.</source>
        <translation>Le rayon est essayé sur chaque partie du bord. La première entrée l’emporte.</translation>
    </message>
    <message>
        <source>The ray does not enter by this side.</source>
        <translation>Le rayon n’entre pas par ce côté.</translation>
    </message>
    <message>
        <source>The ray does not enter this circle.</source>
        <translation>Le rayon n’entre pas dans ce cercle.</translation>
    </message>
    <message>
        <source>First contact at %1 of the move, after %2.</source>
        <translation>Premier contact à %1 du déplacement, au bout de %2.</translation>
    </message>
    <message>
        <source>Nothing is met before the move ends.</source>
        <translation>Rien n’est rencontré avant la fin du déplacement.</translation>
    </message>
    <message>
        <source>The ray enters here, at %1 of the move.</source>
        <translation>Le rayon entre ici, à %1 du déplacement.</translation>
    </message>
    <message>
        <source>The body moves %1 in this step, and does not meet the wall.</source>
        <translation>Le corps parcourt %1 pendant ce pas, sans rencontrer le mur.</translation>
    </message>
    <message>
        <source>The body moves %1 in this step, and meets the wall at %2 of the way.</source>
        <translation>Le corps parcourt %1 pendant ce pas, et rencontre le mur à %2 du trajet.</translation>
    </message>
    <message>
        <source>In one step of %1, at %2, the body moves %3.</source>
        <translation>En un pas de %1, à %2, le corps parcourt %3.</translation>
    </message>
    <message>
        <source>What each test sees</source>
        <translation>Ce que voit chaque test</translation>
    </message>
    <message>
        <source>tests</source>
        <translation>tests</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>verdict</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Fraction of the move</source>
        <translation>Fraction du déplacement</translation>
    </message>
    <message>
        <source>Discrete test</source>
        <translation>Test discret</translation>
    </message>
    <message>
        <source>Sub-steps</source>
        <translation>Sous-pas</translation>
    </message>
    <message>
        <source>Swept test</source>
        <translation>Test continu</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Tunnelling</source>
        <translation>L’effet tunnel</translation>
    </message>
    <message>
        <source>Fire a ball through a thin wall, then stop it.</source>
        <translation>Tirez une balle à travers un mur mince, puis arrêtez-la.</translation>
    </message>
    <message>
        <source>Time step h</source>
        <translation>Pas de temps h</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Méthodes</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Épaisseur</translation>
    </message>
    <message>
        <source>A bullet</source>
        <translation>Un projectile</translation>
    </message>
    <message>
        <source>Any two convex shapes</source>
        <translation>Deux formes convexes quelconques</translation>
    </message>
    <message>
        <source>A ray</source>
        <translation>Un lancer de rayon</translation>
    </message>
    <message>
        <source>seen at %1</source>
        <translation>vu à %1</translation>
    </message>
    <message>
        <source>Tests that miss it: %1.</source>
        <translation>Tests qui le manquent&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>SketchText</name>
    <message>
        <source>Drawn more simply, to keep up. An export has it in full.</source>
        <translation>Dessin simplifié pour rester fluide. Un export le montre en entier.</translation>
    </message>
    <message>
        <source>Stopped: only the shapes are drawn. Play, or change the scene, to work it out again.</source>
        <translation>Calcul arrêté&#xa0;: seules les formes sont dessinées. Lancez la lecture ou modifiez la scène pour le reprendre.</translation>
    </message>
</context>
<context>
    <name>SlipText</name>
    <message>
        <source>An underlined heading starts no step. Write “## Title”, or leave a blank line above a rule.</source>
        <translation>Un titre souligné ne commence pas d’étape. Écrivez «&#xa0;## Titre&#xa0;», ou laissez une ligne vide au-dessus d’un filet.</translation>
    </message>
    <message>
        <source>The backslashes make this answer plain text. Write - [ ] or - [x].</source>
        <translation>Les barres obliques inverses font de cette réponse un simple texte. Écrivez - [ ] ou - [x].</translation>
    </message>
    <message>
        <source>Students would see this comment, since a lesson shows HTML as text. Remove it.</source>
        <translation>Les élèves verraient ce commentaire, car une leçon affiche le HTML comme du texte. Retirez-le.</translation>
    </message>
    <message>
        <source>Students would see this header of metadata. Start the file with “# Title”.</source>
        <translation>Les élèves verraient cet en-tête de métadonnées. Commencez le fichier par «&#xa0;# Titre&#xa0;».</translation>
    </message>
    <message>
        <source>This code is never closed, so it hides the rest. End it with %1.</source>
        <translation>Ce code n’est jamais refermé, et masque donc la suite. Terminez-le par %1.</translation>
    </message>
    <message>
        <source>Students would see which answer is ticked. Start each answer with - [ ] or - [x].</source>
        <translation>Les élèves verraient quelle réponse est cochée. Commencez chaque réponse par - [ ] ou - [x].</translation>
    </message>
    <message>
        <source>This link opens no scene. Write [scene](file.json) once in a step, or [then](file.json), alone on its line.</source>
        <translation>Ce lien n’ouvre aucune scène. Écrivez [scene](fichier.json) une fois par étape, ou [then](fichier.json), seul sur sa ligne.</translation>
    </message>
</context>
<context>
    <name>SpriteName</name>
    <message>
        <source>Your own picture</source>
        <translation>Votre image</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Coureur</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Fusée</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Rocher</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Épée</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Sprite A</source>
        <translation>Sprite A</translation>
    </message>
    <message>
        <source>Sprite B</source>
        <translation>Sprite B</translation>
    </message>
</context>
<context>
    <name>SpriteText</name>
    <message>
        <source>The picture is transparent: it needs a pixel that is at least half opaque.</source>
        <translation>L’image est transparente&#xa0;: il lui faut un pixel au moins à moitié opaque.</translation>
    </message>
    <message>
        <source>This must be four bytes for each pixel, in base 64.</source>
        <translation>Il faut ici quatre octets par pixel, en base 64.</translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message>
        <source>Measurements</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Size of a pixel</source>
        <translation>Taille d’un pixel</translation>
    </message>
    <message>
        <source>Keep from</source>
        <translation>Garder à partir de</translation>
    </message>
    <message>
        <source>Keep until</source>
        <translation>Garder jusqu’à</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>Contenu de la colonne %1</translation>
    </message>
    <message>
        <source>Unit of column %1</source>
        <translation>Unité de la colonne %1</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Ignorée</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Origin of %1</source>
        <translation>Origine de %1</translation>
    </message>
    <message>
        <source>Flip this axis</source>
        <translation>Inverser cet axe</translation>
    </message>
    <message>
        <source>At the first point</source>
        <translation>Au premier point</translation>
    </message>
    <message>
        <source>At the mean</source>
        <translation>À la moyenne</translation>
    </message>
    <message>
        <source>Put the origin</source>
        <translation>Placer l’origine</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) over %1. The model&apos;s t = 0 is the first.</source>
        <translation>
            <numerusform>%Ln point sur %1. Il est à t = 0 pour le modèle.</numerusform>
            <numerusform>%Ln points sur %1. Le premier est à t = 0 pour le modèle.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThemeText</name>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Vidéoprojecteur</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Impression</translation>
    </message>
    <message>
        <source>Unknown theme %1.</source>
        <translation>Thème %1 inconnu.</translation>
    </message>
</context>
<context>
    <name>ValueMenu</name>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
</context>
<context>
    <name>ValueText</name>
    <message>
        <source>Unknown value %1.</source>
        <translation>Valeur %1 inconnue.</translation>
    </message>
    <message>
        <source>At least one value is needed.</source>
        <translation>Il faut au moins une valeur.</translation>
    </message>
    <message>
        <source>Unknown parameter %1.</source>
        <translation>Paramètre %1 inconnu.</translation>
    </message>
    <message>
        <source>Unknown lab %1.</source>
        <translation>Labo %1 inconnu.</translation>
    </message>
    <message>
        <source>A number is needed here.</source>
        <translation>Il faut ici un nombre.</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2 to %3.</source>
        <translation>%1 est hors limites&#xa0;: la valeur doit aller de %2 à %3.</translation>
    </message>
    <message>
        <source>A whole number is needed here.</source>
        <translation>Il faut ici un nombre entier.</translation>
    </message>
    <message>
        <source>Write true or false here.</source>
        <translation>Écrivez ici true ou false.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>A formula in quotation marks is needed here.</source>
        <translation>Il faut ici une formule entre guillemets.</translation>
    </message>
    <message>
        <source>This run would take %1 steps, and the limit is %2 million. Lengthen the step h or shorten the duration.</source>
        <translation>Ce calcul demanderait %1 pas, or la limite est de %2 millions. Allongez le pas h ou réduisez la durée.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Step line by line</source>
        <translation>Avancer ligne à ligne</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Write constants in quotation marks, like “w = 2; a = 0.5”.</source>
        <translation>Écrivez les constantes entre guillemets, comme &quot;w = 2&#xa0;; a = 0,5&quot;.</translation>
    </message>
    <message>
        <source>The lab already uses the name %1. Choose another.</source>
        <translation>Le labo emploie déjà le nom %1. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>%1 and %2 are two ways to give the same thing. Use only one of them.</source>
        <translation>%1 et %2 sont deux façons de donner la même chose. N’en gardez qu’une.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A constant of your own must first be named under “Constants”.</source>
        <translation>Une constante à vous doit d’abord être nommée dans «&#xa0;Constantes&#xa0;».</translation>
    </message>
</context>
<context>
    <name>VaryText</name>
    <message>
        <source>Vary a parameter</source>
        <translation>Faire varier un paramètre</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Paramètre</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Separate the values with semicolons. Their runs replace any that are kept.</source>
        <translation>Séparez les valeurs par des points-virgules. Leurs essais remplacent ceux qui sont gardés.</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message>
        <source>Touching</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>Séparation</translation>
    </message>
    <message>
        <source>Overlapping</source>
        <translation>Recouvrement</translation>
    </message>
</context>
<context>
    <name>VertexText</name>
    <message>
        <source>%1 is not a point. Write it like (1.5; 2).</source>
        <translation>%1 n’est pas un point. Écrivez-le comme (1,5&#xa0;; 2).</translation>
    </message>
    <message>
        <source>A polygon has at most %L1 vertices.</source>
        <translation>Un polygone a au plus %L1 sommets.</translation>
    </message>
    <message>
        <source>Give three vertices or more. With a radius, one makes a circle and two a capsule.</source>
        <translation>Donnez au moins trois sommets. Avec un rayon, un point fait un cercle et deux une capsule.</translation>
    </message>
</context>
<context>
    <name>VerticesDialogText</name>
    <message>
        <source>Vertices of %1</source>
        <translation>Sommets de %1</translation>
    </message>
    <message>
        <source>One point a line, in metres, going round the shape. With a radius, one point makes a circle and two a capsule.</source>
        <translation>Un point par ligne, en mètres, en faisant le tour de la forme. Avec un rayon, un point fait un cercle et deux une capsule.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Make it regular, with sides</source>
        <translation>Côtés d’un polygone régulier</translation>
    </message>
</context>
<context>
    <name>WrapText</name>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Area (m²)</source>
        <translation>Aire (m²)</translation>
    </message>
    <message>
        <source>Empty area of %1 (%)</source>
        <translation>Vide de %1 (%)</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Opérations</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Collision</translation>
    </message>
    <message>
        <source>The bounding shapes overlap, and so do the sprites.</source>
        <translation>Les formes englobantes se recouvrent, et les sprites aussi.</translation>
    </message>
    <message>
        <source>False positive</source>
        <translation>Faux positif</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Pardonné</translation>
    </message>
    <message>
        <source>The sprites overlap, but the hitbox is clear: the game lets it pass.</source>
        <translation>Les sprites se recouvrent, mais la hitbox n’est pas touchée&#xa0;: le jeu laisse passer.</translation>
    </message>
    <message>
        <source>No collision</source>
        <translation>Pas de collision</translation>
    </message>
    <message>
        <source>Detection: the bounding shapes now overlap.</source>
        <translation>Détection&#xa0;: les formes englobantes se recouvrent maintenant.</translation>
    </message>
    <message>
        <source>Detection: the bounding shapes do not overlap.</source>
        <translation>Détection&#xa0;: les formes englobantes ne se recouvrent pas.</translation>
    </message>
    <message>
        <source>No collision is tested: the sprites are only pictures, drawn one over the other.</source>
        <translation>Aucune collision n’est testée&#xa0;: les sprites ne sont que des images, dessinées l’une sur l’autre.</translation>
    </message>
    <message>
        <source>At every step, the two bounding shapes are tested. They do not overlap.</source>
        <translation>À chaque pas, on teste les deux formes englobantes. Elles ne se recouvrent pas.</translation>
    </message>
    <message>
        <source>The overlap is detected, but nothing responds to it.</source>
        <translation>Le recouvrement est détecté, mais rien n’y répond.</translation>
    </message>
    <message>
        <source>The test</source>
        <translation>Le test</translation>
    </message>
    <message>
        <source>How the shape is fitted</source>
        <translation>L’ajustement de la forme</translation>
    </message>
    <message>
        <source>A walk</source>
        <translation>Une marche</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Detection alone</source>
        <translation>Détection seule</translation>
    </message>
    <message>
        <source>Detection and response</source>
        <translation>Détection et réponse</translation>
    </message>
    <message>
        <source>Empty area</source>
        <translation>Part de vide</translation>
    </message>
    <message>
        <source>Bounding shapes</source>
        <translation>Formes englobantes</translation>
    </message>
    <message>
        <source>Wrap a sprite in a simple shape, and count the cost.</source>
        <translation>Entourez un sprite d’une forme simple, et comptez ce qu’elle coûte.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Collisions</translation>
    </message>
    <message>
        <source>A walk through a wall</source>
        <translation>À travers un mur</translation>
    </message>
    <message>
        <source>A long thin sprite</source>
        <translation>Un sprite long et fin</translation>
    </message>
    <message>
        <source>Aligned box</source>
        <translation>Boîte alignée</translation>
    </message>
    <message>
        <source>Oriented box</source>
        <translation>Boîte orientée</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Capsule</translation>
    </message>
    <message>
        <source>Convex hull</source>
        <translation>Enveloppe convexe</translation>
    </message>
    <message>
        <source>Hitbox by hand</source>
        <translation>Hitbox à la main</translation>
    </message>
    <message>
        <source>The box grows, if it must, to hold this corner of the sprite.</source>
        <translation>La boîte s’agrandit, s’il le faut, pour contenir ce coin du sprite.</translation>
    </message>
    <message>
        <source>This corner was outside the circle, so the new circle goes through it.</source>
        <translation>Ce coin était hors du cercle&#xa0;: le nouveau cercle passe donc par lui.</translation>
    </message>
    <message>
        <source>Like a string round pegs, the hull goes on to the corner that leaves all the others on its left.</source>
        <translation>Comme une ficelle autour de clous, l’enveloppe va au coin qui laisse tous les autres à sa gauche.</translation>
    </message>
    <message>
        <source>In this direction the area is %1. The best before it was %2.</source>
        <translation>Dans cette direction, l’aire vaut %1. La meilleure jusque-là était de %2.</translation>
    </message>
    <message>
        <source>%1: %2 of its area is empty.</source>
        <translation>%1&#xa0;: %2 de son aire est vide.</translation>
    </message>
    <message>
        <source>The hitbox is touched: the game counts a collision.</source>
        <translation>La hitbox est touchée&#xa0;: le jeu compte une collision.</translation>
    </message>
    <message>
        <source>The lowest corner is sure to be on the hull.</source>
        <translation>Le coin le plus bas est forcément sur l’enveloppe.</translation>
    </message>
    <message>
        <source>The bounding shapes overlap. Do the sprites?</source>
        <translation>Les formes englobantes se recouvrent. Et les sprites&#xa0;?</translation>
    </message>
    <message>
        <source>The bounding shapes do not overlap.</source>
        <translation>Les formes englobantes ne se recouvrent pas.</translation>
    </message>
    <message>
        <source>The bounding shapes overlap, but the sprites do not: a false positive.</source>
        <translation>Les formes englobantes se recouvrent, mais pas les sprites&#xa0;: c’est un faux positif.</translation>
    </message>
    <message>
        <source>The bounding shapes do not overlap, so no pixel is tested.</source>
        <translation>Les formes englobantes ne se recouvrent pas&#xa0;: aucun pixel n’est testé.</translation>
    </message>
    <message>
        <source>The runner moves on by %1, whatever is in the way.</source>
        <translation>Le coureur avance de %1, quoi qu’il y ait devant lui.</translation>
    </message>
    <message>
        <source>Response: the runner is pushed back by %1.</source>
        <translation>Réponse&#xa0;: le coureur est repoussé de %1.</translation>
    </message>
    <message>
        <source>At every step, the program moves the runner on and draws both sprites.</source>
        <translation>À chaque pas, le programme fait avancer le coureur et dessine les deux sprites.</translation>
    </message>
    <message>
        <source>At every step, the overlap is detected and the runner is pushed back out.</source>
        <translation>À chaque pas, le recouvrement est détecté et le coureur est repoussé.</translation>
    </message>
</context>
<context>
    <name>rebond::Authoring</name>
    <message>
        <source>Insert a picture</source>
        <translation>Insérer une image</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg)</source>
        <translation>Images (*.png *.jpg *.jpeg *.svg)</translation>
    </message>
    <message>
        <source>No fault found.</source>
        <translation>Aucune erreur.</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Enregistrée dans %1</translation>
    </message>
    <message>
        <source>Another program has changed the lesson&apos;s folder. Your unsaved changes are kept here.</source>
        <translation>Un autre programme a modifié le dossier de la leçon. Vos modifications non enregistrées sont conservées ici.</translation>
    </message>
    <message>
        <source>The lesson has changed. Do you want to save it?</source>
        <translation>La leçon a été modifiée. Voulez-vous l’enregistrer&#xa0;?</translation>
    </message>
    <message>
        <source>Stopped before the scene was kept.</source>
        <translation>Arrêté avant que la scène soit conservée.</translation>
    </message>
    <message>
        <source>The step is deleted, in both languages. Undo brings it back.</source>
        <translation>L’étape est supprimée, dans les deux langues. Annuler la rétablit.</translation>
    </message>
    <message>
        <source>The clicker&apos;s walk now ends there. The step opens here.</source>
        <translation>Le parcours à la télécommande s’arrête désormais là. L’étape s’ouvre ici.</translation>
    </message>
    <message>
        <source>Now try it.</source>
        <translation>À vous d’essayer.</translation>
    </message>
    <message>
        <source>My lecture</source>
        <translation>Ma séance</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Avertissement&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>rebond::Autosave</name>
    <message>
        <source>No draft can be kept, so a crash would lose your changes. Save often.</source>
        <translation>Aucun brouillon ne peut être conservé&#xa0;: un plantage ferait perdre vos modifications. Enregistrez souvent.</translation>
    </message>
</context>
<context>
    <name>rebond::ChartView</name>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>rebond::CodeEditor</name>
    <message>
        <source>Your code</source>
        <translation>Votre code</translation>
    </message>
    <message>
        <source>Tab indents. Escape leaves the editor.</source>
        <translation>Tab indente. Échap quitte l’éditeur.</translation>
    </message>
</context>
<context>
    <name>rebond::CodeView</name>
    <message>
        <source>Source code</source>
        <translation>Code source</translation>
    </message>
</context>
<context>
    <name>rebond::CodingPanel</name>
    <message>
        <source>Show the failure</source>
        <translation>Voir l’échec</translation>
    </message>
    <message>
        <source>To the lesson</source>
        <translation>Vers la leçon</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>Language of code</source>
        <translation>Langage du code</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Save as, for your own editor…</source>
        <translation>Enregistrer sous, pour votre éditeur…</translation>
    </message>
    <message>
        <source>Follow a file…</source>
        <translation>Suivre un fichier…</translation>
    </message>
    <message>
        <source>Stop following the file</source>
        <translation>Ne plus suivre le fichier</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Replace your code with the starter file? Ctrl+Z brings it back while this task stays open.</source>
        <translation>Remplacer votre code par le fichier de départ&#xa0;? Ctrl+Z le rétablit tant que cette tâche reste ouverte.</translation>
    </message>
    <message>
        <source>Your code is saved as you type it.</source>
        <translation>Votre code est enregistré à mesure que vous le tapez.</translation>
    </message>
    <message>
        <source>Your code could not be saved. Leave it all the same?</source>
        <translation>Votre code n’a pas pu être enregistré. Le quitter quand même&#xa0;?</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Énoncé</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Commentaires</translation>
    </message>
    <message>
        <source>%1 is no longer there. This is the code that you last typed here.</source>
        <translation>%1 n’existe plus. Voici le dernier code que vous avez tapé ici.</translation>
    </message>
    <message>
        <source>Following %1</source>
        <translation>Fichier suivi&#xa0;: %1</translation>
    </message>
    <message>
        <source>Save your code</source>
        <translation>Enregistrer votre code</translation>
    </message>
    <message>
        <source>Follow a file</source>
        <translation>Suivre un fichier</translation>
    </message>
    <message>
        <source>Run tries your code on many cases, then draws its answer as you change the scene.</source>
        <translation>Exécuter essaie votre code sur de nombreux cas, puis dessine sa réponse pendant que vous modifiez la scène.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Exécution…</translation>
    </message>
    <message>
        <source>Printed: %1</source>
        <translation>Affiché&#xa0;: %1</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Enregistrer le programme</translation>
    </message>
</context>
<context>
    <name>rebond::Comparing</name>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparer</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>Garder cet essai</translation>
    </message>
    <message>
        <source>Vary a parameter…</source>
        <translation>Faire varier un paramètre…</translation>
    </message>
    <message>
        <source>Remove the kept runs</source>
        <translation>Retirer les essais gardés</translation>
    </message>
    <message>
        <source>Open measurements…</source>
        <translation>Ouvrir des mesures…</translation>
    </message>
    <message>
        <source>Open measurements</source>
        <translation>Ouvrir des mesures</translation>
    </message>
    <message>
        <source>Tables (*.csv *.txt *.tsv *.dat);;All files (*)</source>
        <translation>Tableaux (*.csv *.txt *.tsv *.dat);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Paste measurements</source>
        <translation>Coller des mesures</translation>
    </message>
    <message>
        <source>Simulate measurements</source>
        <translation>Simuler des mesures</translation>
    </message>
    <message>
        <source>Adjust the measurements…</source>
        <translation>Étalonner les mesures…</translation>
    </message>
    <message>
        <source>Fit the model…</source>
        <translation>Ajuster le modèle…</translation>
    </message>
    <message>
        <source>Remove the measurements</source>
        <translation>Retirer les mesures</translation>
    </message>
    <message>
        <source>A figure compares at most %1 runs. Remove one first.</source>
        <translation>Une figure compare au plus %1 essais. Retirez-en un d’abord.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texte collé</translation>
    </message>
</context>
<context>
    <name>rebond::ComparisonPanel</name>
    <message>
        <source>Data</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Keep these curves, then change anything to compare.</source>
        <translation>Gardez ces courbes, puis changez ce que vous voulez pour comparer.</translation>
    </message>
    <message>
        <source>Vary…</source>
        <translation>Varier…</translation>
    </message>
    <message>
        <source>Draw one run for each of several values.</source>
        <translation>Tracer un essai pour chaque valeur d’une liste.</translation>
    </message>
    <message>
        <source>Fit…</source>
        <translation>Ajuster…</translation>
    </message>
    <message>
        <source>Find the parameters that match the measurements.</source>
        <translation>Trouver les paramètres qui s’accordent aux mesures.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Choose the columns, the axes, the origin or a stretch of time.</source>
        <translation>Choisir les colonnes, les axes, l’origine ou un intervalle de temps.</translation>
    </message>
    <message>
        <source>Kept. Now change something.</source>
        <translation>Gardé. Changez un réglage.</translation>
    </message>
    <message>
        <source>Work on this run, and keep the other.</source>
        <translation>Reprendre cet essai, et garder l’autre.</translation>
    </message>
</context>
<context>
    <name>rebond::Document</name>
    <message>
        <source>Mend the formula of %1 to see this scene.</source>
        <translation>Corrigez la formule de %1 pour voir cette scène.</translation>
    </message>
    <message>
        <source>This exercise draws %1 at random, and this change would take it away.</source>
        <translation>Cet exercice tire %1 au hasard, et cette modification le ferait disparaître.</translation>
    </message>
    <message>
        <source>This change could not be saved: a body or a joint is too far away, or too fast. Go back in time, or work closer to the origin.</source>
        <translation>Cette modification ne pourrait pas être enregistrée&#xa0;: un corps ou une liaison est trop loin, ou trop rapide. Revenez en arrière dans le temps, ou travaillez plus près de l’origine.</translation>
    </message>
</context>
<context>
    <name>rebond::EditorPanel</name>
    <message>
        <source>Title of the lesson</source>
        <translation>Titre de la leçon</translation>
    </message>
    <message>
        <source>Title of the step</source>
        <translation>Titre de l’étape</translation>
    </message>
    <message>
        <source>Goal, such as gap &gt; 0.5 (optional)</source>
        <translation>Objectif (facultatif), par exemple gap &gt; 0,5</translation>
    </message>
    <message>
        <source>Language of the text</source>
        <translation>Langue du texte</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Text of the step</source>
        <translation>Texte de l’étape</translation>
    </message>
    <message>
        <source>Text of the step, in Markdown</source>
        <translation>Texte de l’étape, en Markdown</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Add a step after this one</source>
        <translation>Ajouter une étape après celle-ci</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Monter l’étape</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Descendre l’étape</translation>
    </message>
    <message>
        <source>Delete the step</source>
        <translation>Supprimer l’étape</translation>
    </message>
    <message>
        <source>Start from the lab %1</source>
        <translation>Partir du labo %1</translation>
    </message>
    <message>
        <source>End the clicker&apos;s walk at this moment</source>
        <translation>Arrêter le parcours de la télécommande à cet instant</translation>
    </message>
    <message>
        <source>Keep the scene of the step before</source>
        <translation>Garder la scène de l’étape précédente</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insérer</translation>
    </message>
    <message>
        <source>Live value</source>
        <translation>Valeur en direct</translation>
    </message>
    <message>
        <source>Formula in the line</source>
        <translation>Formule dans la ligne</translation>
    </message>
    <message>
        <source>Formula on its own line</source>
        <translation>Formule centrée</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Image…</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>The step opens on what you see.</source>
        <translation>L’étape s’ouvre sur ce que vous voyez.</translation>
    </message>
    <message>
        <source>Challenge…</source>
        <translation>Défi…</translation>
    </message>
    <message>
        <source>Add a scene for the next press, an answer or a solution</source>
        <translation>Ajouter une scène&#xa0;: appui suivant, réponse ou solution</translation>
    </message>
    <message>
        <source>A press leads to what you see: later scene %1. PageUp goes back.</source>
        <translation>Un appui mène à ce que vous voyez&#xa0;: scène suivante n° %1. Page précédente revient en arrière.</translation>
    </message>
    <message>
        <source>Controls under the text</source>
        <translation>Réglages sous le texte</translation>
    </message>
    <message>
        <source>Code under the text</source>
        <translation>Code sous le texte</translation>
    </message>
    <message>
        <source>Hide the outcome until the question is answered</source>
        <translation>Cacher le résultat jusqu’à la réponse</translation>
    </message>
    <message>
        <source>

Your question?
- [ ] A wrong answer
  &gt; [!FEEDBACK] Why it is wrong.
- [x] The right answer
&gt; Why it is right.
</source>
        <translation>

Votre question&#xa0;?
- [ ] Une mauvaise réponse
  &gt; [!FEEDBACK] Pourquoi elle est fausse.
- [x] La bonne réponse
&gt; Pourquoi elle est juste.
</translation>
    </message>
    <message>
        <source>Open question</source>
        <translation>Question ouverte</translation>
    </message>
    <message>
        <source>Your question?</source>
        <translation>Votre question&#xa0;?</translation>
    </message>
    <message>
        <source>Its solution.</source>
        <translation>Sa solution.</translation>
    </message>
    <message>
        <source>Reading for students</source>
        <translation>Cours à lire par les élèves</translation>
    </message>
    <message>
        <source>Why this is so.</source>
        <translation>Pourquoi il en est ainsi.</translation>
    </message>
    <message>
        <source>Note for the teacher</source>
        <translation>Note pour l’enseignant</translation>
    </message>
    <message>
        <source>What classes get wrong.</source>
        <translation>Les erreurs fréquentes en classe.</translation>
    </message>
    <message>
        <source>Words for the screen only</source>
        <translation>Texte pour l’écran seulement</translation>
    </message>
    <message>
        <source>Drag the shape.</source>
        <translation>Déplacez la forme.</translation>
    </message>
    <message>
        <source>Words for paper only</source>
        <translation>Texte pour le papier seulement</translation>
    </message>
    <message>
        <source>Draw the shape.</source>
        <translation>Dessinez la forme.</translation>
    </message>
    <message>
        <source>Steps of other lessons…</source>
        <translation>Étapes d’autres leçons…</translation>
    </message>
    <message>
        <source>Drawn: %1</source>
        <translation>Tirage&#xa0;: %1</translation>
    </message>
    <message>
        <source>Numeric question…</source>
        <translation>Question numérique…</translation>
    </message>
    <message>
        <source>Exercise with drawn values…</source>
        <translation>Exercice à valeurs tirées au sort…</translation>
    </message>
</context>
<context>
    <name>rebond::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 pixels</translation>
    </message>
    <message>
        <source>There is too much data for the clipboard. Save it as a file.</source>
        <translation>Ces données sont trop volumineuses pour le presse-papiers. Enregistrez-les dans un fichier.</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copié dans le presse-papiers.</translation>
    </message>
    <message>
        <source>Cancelled. No file was changed.</source>
        <translation>Export annulé. Aucun fichier n’a été modifié.</translation>
    </message>
    <message>
        <source>The animation goes from the start to this moment, or through the algorithm&apos;s steps.</source>
        <translation>L’animation va du début à cet instant, ou parcourt les étapes de l’algorithme.</translation>
    </message>
    <message>
        <source>Stopped. This scene is slow to draw.</source>
        <translation>Arrêté. Cette scène est longue à dessiner.</translation>
    </message>
    <message>
        <source>%1 already exists. Replace the files that go with this one?</source>
        <translation>%1 existe déjà. Remplacer les fichiers qui accompagnent celui-ci&#xa0;?</translation>
    </message>
</context>
<context>
    <name>rebond::ExportForm</name>
    <message>
        <source>As on screen</source>
        <translation>Comme à l’écran</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figure</translation>
    </message>
    <message>
        <source>PDF (vector)</source>
        <translation>PDF (vectoriel)</translation>
    </message>
    <message>
        <source>SVG (vector)</source>
        <translation>SVG (vectoriel)</translation>
    </message>
    <message>
        <source>PNG (pixels)</source>
        <translation>PNG (pixels)</translation>
    </message>
    <message>
        <source>CSV (data)</source>
        <translation>CSV (données)</translation>
    </message>
    <message>
        <source>LaTeX (TikZ)</source>
        <translation>LaTeX (TikZ)</translation>
    </message>
    <message>
        <source>GIF (animation)</source>
        <translation>GIF (animation)</translation>
    </message>
    <message>
        <source>Python (script)</source>
        <translation>Python (script)</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>This moment only</source>
        <translation>Cet instant seulement</translation>
    </message>
    <message>
        <source>All, as numbered files</source>
        <translation>Toutes, en fichiers numérotés</translation>
    </message>
    <message>
        <source>All, on one sheet</source>
        <translation>Toutes, sur une planche</translation>
    </message>
    <message>
        <source>Stack with</source>
        <translation>Empiler avec</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Full width of A4</source>
        <translation>Pleine largeur A4</translation>
    </message>
    <message>
        <source>Half width</source>
        <translation>Demi-largeur</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>Diapositive 16:9</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personnalisée</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Résolution</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>As the interface</source>
        <translation>Celle de l’interface</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Label of x</source>
        <translation>Nom de l’axe x</translation>
    </message>
    <message>
        <source>Label of y</source>
        <translation>Nom de l’axe y</translation>
    </message>
    <message>
        <source>Range of x</source>
        <translation>Bornes de x</translation>
    </message>
    <message>
        <source>such as 0:2.5</source>
        <translation>par exemple 0:2,5</translation>
    </message>
    <message>
        <source>Range of y</source>
        <translation>Bornes de y</translation>
    </message>
    <message>
        <source>1 cm stands for</source>
        <translation>1&#xa0;cm représente</translation>
    </message>
    <message>
        <source>metres, such as 0.5</source>
        <translation>en mètres, par exemple 0,5</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Au-dessus</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Au-dessous</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Student version</source>
        <translation>Version élève</translation>
    </message>
    <message>
        <source>State the parameters</source>
        <translation>Indiquer les paramètres</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Fond transparent</translation>
    </message>
    <message>
        <source>All, on A4 pages</source>
        <translation>Toutes, sur des pages A4</translation>
    </message>
    <message>
        <source>All, as Beamer overlays</source>
        <translation>Toutes, en couches Beamer</translation>
    </message>
    <message>
        <source>Beamer, 16:9</source>
        <translation>Beamer, 16:9</translation>
    </message>
    <message>
        <source>Formulas between $ signs</source>
        <translation>Formules entre signes $</translation>
    </message>
    <message>
        <source>Save its solution too</source>
        <translation>Enregistrer aussi son corrigé</translation>
    </message>
</context>
<context>
    <name>rebond::GradeDialog</name>
    <message>
        <source>Grade book (CSV)</source>
        <translation>Relevé de notes (CSV)</translation>
    </message>
    <message>
        <source>Feedback (web page)</source>
        <translation>Commentaires (page web)</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Grade a class&apos;s code</source>
        <translation>Corriger le code d’une classe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Commentaires</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Each file runs in a sandbox, away from the network and from your files.</source>
        <translation>Chaque fichier s’exécute dans un bac à sable, sans accès au réseau ni à vos fichiers.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Ajouter des fichiers…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ajouter un dossier…</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Vider la liste</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Save the starter files…</source>
        <translation>Enregistrer les fichiers de départ…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Save the starter files</source>
        <translation>Enregistrer les fichiers de départ</translation>
    </message>
</context>
<context>
    <name>rebond::HandoutDialog</name>
    <message>
        <source>Handout</source>
        <translation>Polycopié</translation>
    </message>
    <message>
        <source>A4 pages</source>
        <translation>Pages A4</translation>
    </message>
    <message>
        <source>Slides, 16:9</source>
        <translation>Diapositives 16:9</translation>
    </message>
    <message>
        <source>With the answers</source>
        <translation>Avec les réponses</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Mise en page</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>LaTeX article</source>
        <translation>Article LaTeX</translation>
    </message>
    <message>
        <source>Beamer frames</source>
        <translation>Diapositives Beamer</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
    <message>
        <source>With the teacher&apos;s notes</source>
        <translation>Avec les notes de l’enseignant</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>corrige</translation>
    </message>
</context>
<context>
    <name>rebond::Home</name>
    <message>
        <source>Untitled lesson</source>
        <translation>Leçon sans titre</translation>
    </message>
    <message>
        <source>This folder cannot be opened.</source>
        <translation>Ce dossier ne peut pas être ouvert.</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n étape</numerusform>
            <numerusform>%n étapes</numerusform>
        </translation>
    </message>
    <message>
        <source>Steps seen: %1 of %2</source>
        <translation>Étapes vues&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Resume %1, step %2</source>
        <translation>Reprendre %1, étape %2</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Exploration libre</translation>
    </message>
    <message>
        <source>Your lessons</source>
        <translation>Vos leçons</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nouvelle leçon</translation>
    </message>
    <message>
        <source>Write your own, step by step.</source>
        <translation>Écrivez la vôtre, étape par étape.</translation>
    </message>
    <message>
        <source>Remove from this list</source>
        <translation>Retirer de cette liste</translation>
    </message>
    <message>
        <source>Collisions and game physics, step by step</source>
        <translation>Collisions et physique des jeux, pas à pas</translation>
    </message>
    <message>
        <source>Search the lessons and the labs</source>
        <translation>Chercher dans les leçons et les labos</translation>
    </message>
</context>
<context>
    <name>rebond::Inspector</name>
    <message>
        <source>Parameters</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
</context>
<context>
    <name>rebond::LessonPanel</name>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>C: controls and code · F1: keys · Esc: leave</source>
        <translation>C&#xa0;: réglages et code · F1&#xa0;: touches · Échap&#xa0;: quitter</translation>
    </message>
</context>
<context>
    <name>rebond::LessonSession</name>
    <message>
        <source>Stopped before the scene was read.</source>
        <translation>Arrêté avant la lecture de la scène.</translation>
    </message>
    <message>
        <source>Write it yourself: %1</source>
        <translation>À vous de l’écrire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Save the program, in %1…</source>
        <translation>Enregistrer le programme, en %1…</translation>
    </message>
</context>
<context>
    <name>rebond::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Cours</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Exploration libre</translation>
    </message>
    <message>
        <source>Recent scenes</source>
        <translation>Scènes récentes</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aucune pour l’instant</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Open a lesson folder…</source>
        <translation>Ouvrir un dossier de leçon…</translation>
    </message>
    <message>
        <source>Open a lesson folder</source>
        <translation>Ouvrir un dossier de leçon</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nouvelle leçon</translation>
    </message>
    <message>
        <source>Edit this lesson, or a copy</source>
        <translation>Modifier cette leçon, ou une copie</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>Copier la figure</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Agrandir le texte</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Réduire le texte</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>Texte de la leçon</translation>
    </message>
    <message>
        <source>Values and code</source>
        <translation>Valeurs et code</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Tout cadrer</translation>
    </message>
    <message>
        <source>Sliding transitions</source>
        <translation>Transitions animées</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Navigation</translation>
    </message>
    <message>
        <source>Walk on through the lesson</source>
        <translation>Avancer dans la leçon</translation>
    </message>
    <message>
        <source>Walk back</source>
        <translation>Revenir en arrière</translation>
    </message>
    <message>
        <source>Next lesson step</source>
        <translation>Étape suivante de la leçon</translation>
    </message>
    <message>
        <source>Previous lesson step</source>
        <translation>Étape précédente de la leçon</translation>
    </message>
    <message>
        <source>Restore the step&apos;s scene</source>
        <translation>Rétablir la scène de l’étape</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Un pas en avant</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Un pas en arrière</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Aller au début</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Présentation</translation>
    </message>
    <message>
        <source>Present full screen</source>
        <translation>Présenter en plein écran</translation>
    </message>
    <message>
        <source>Put the tools down, then stop presenting</source>
        <translation>Poser les outils, puis quitter la présentation</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Écran</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Stylo</translation>
    </message>
    <message>
        <source>Erase the pen&apos;s marks</source>
        <translation>Effacer les traits du stylo</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>Halo lumineux</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Écran noir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>About Rebond</source>
        <translation>À propos de Rebond</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossaire</translation>
    </message>
    <message>
        <source>Rebond stopped while it was opening your unsaved work. Try again?</source>
        <translation>Rebond s’est arrêté en ouvrant votre travail non enregistré. Réessayer&#xa0;?</translation>
    </message>
    <message>
        <source>This had not been saved when Rebond stopped. Here it is as you left it.</source>
        <translation>Ceci n’était pas enregistré quand Rebond s’est arrêté. Le voici tel que vous l’aviez laissé.</translation>
    </message>
    <message>
        <source>Unsaved work was not opened. Its files are in %1.</source>
        <translation>Un travail non enregistré n’a pas été ouvert. Ses fichiers sont dans %1.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Save the step&apos;s scene as…</source>
        <translation>Enregistrer la scène de l’étape sous…</translation>
    </message>
    <message>
        <source>Share the lesson as one file…</source>
        <translation>Partager la leçon en un seul fichier…</translation>
    </message>
    <message>
        <source>Send %1, or put it on a course site. It opens by double-click where Rebond is installed.</source>
        <translation>Envoyez %1, ou déposez-le sur le site du cours. Il s’ouvre d’un double clic là où Rebond est installé.</translation>
    </message>
    <message>
        <source>Rebond %1 teaches 2D collision detection and game physics.

It is free software, under the GNU GPL, version 3 or later. It is built with Qt, QCustomPlot, muParser, MathJax, JavaScriptCore, cmark-gfm, librsvg, libzip, libcsv and cminpack.</source>
        <translation>Rebond %1 enseigne la détection de collisions en 2D et la physique des jeux.

C’est un logiciel libre, sous licence GNU GPL, version 3 ou ultérieure. Il repose sur Qt, QCustomPlot, muParser, MathJax, JavaScriptCore, cmark-gfm, librsvg, libzip, libcsv et cminpack.</translation>
    </message>
    <message>
        <source>New lecture from steps of lessons…</source>
        <translation>Nouvelle séance à partir d’étapes de leçons…</translation>
    </message>
    <message>
        <source>Presenter&apos;s view</source>
        <translation>Écran du présentateur</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Handout, slides or web page…</source>
        <translation>Polycopié, diapositives ou page web…</translation>
    </message>
    <message>
        <source>Exercises for a class…</source>
        <translation>Exercices pour une classe…</translation>
    </message>
    <message>
        <source>Saved as %1. Its first lines say how to run it.</source>
        <translation>Enregistré sous %1. Ses premières lignes indiquent comment le lancer.</translation>
    </message>
    <message>
        <source>E&amp;xercises</source>
        <translation>E&amp;xercices</translation>
    </message>
    <message>
        <source>Write the algorithm</source>
        <translation>Écrire l’algorithme</translation>
    </message>
    <message>
        <source>Grade a class&apos;s code…</source>
        <translation>Corriger le code d’une classe…</translation>
    </message>
    <message>
        <source>Code in %1</source>
        <translation>Code en %1</translation>
    </message>
</context>
<context>
    <name>rebond::NoticeBar</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>rebond::PairDialog</name>
    <message>
        <source>Back to the run</source>
        <translation>Revenir à la simulation</translation>
    </message>
</context>
<context>
    <name>rebond::PaperDialog</name>
    <message>
        <source>PDF, with its key</source>
        <translation>PDF, avec son corrigé</translation>
    </message>
    <message>
        <source>LaTeX, with its key</source>
        <translation>LaTeX, avec son corrigé</translation>
    </message>
    <message>
        <source>Moodle XML</source>
        <translation>XML Moodle</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>As the interface</source>
        <translation>Celle de l’interface</translation>
    </message>
    <message>
        <source>Exercises for a class</source>
        <translation>Exercices pour une classe</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Sujets</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>What to set</source>
        <translation>Exercices à donner</translation>
    </message>
    <message>
        <source>This lesson: %1</source>
        <translation>Cette leçon&#xa0;: %1</translation>
    </message>
    <message>
        <source>All the questions of lesson %1: %2</source>
        <translation>Toutes les questions de la leçon %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Your lesson %1</source>
        <translation>Votre leçon %1</translation>
    </message>
    <message>
        <source>Tick what to set.</source>
        <translation>Cochez les exercices à donner.</translation>
    </message>
    <message>
        <source>The same seed always gives the same variants.</source>
        <translation>La même graine donne toujours les mêmes sujets.</translation>
    </message>
    <message>
        <source>Saving also writes the key, as a second file.</source>
        <translation>L’enregistrement écrit aussi le corrigé, dans un second fichier.</translation>
    </message>
    <message>
        <source>This file holds the answers.</source>
        <translation>Ce fichier contient les réponses.</translation>
    </message>
    <message>
        <source>exercises</source>
        <translation>exercices</translation>
    </message>
    <message>
        <source>key</source>
        <translation>corrige</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 existe déjà. Le remplacer&#xa0;?</translation>
    </message>
</context>
<context>
    <name>rebond::ParameterPanel</name>
    <message>
        <source>Less</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Shape of %1</source>
        <translation>Forme de %1</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Open your own picture…</source>
        <translation>Ouvrir votre image…</translation>
    </message>
    <message>
        <source>Open a picture</source>
        <translation>Ouvrir une image</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>such as w = 2; a = 0.5</source>
        <translation>comme w = 2&#xa0;; a = 0,5</translation>
    </message>
    <message>
        <source>Type its vertices…</source>
        <translation>Saisir ses sommets…</translation>
    </message>
</context>
<context>
    <name>rebond::PresenterView</name>
    <message>
        <source>Presenter&apos;s view</source>
        <translation>Écran du présentateur</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>%1 min since the start · %2</source>
        <translation>%1 min depuis le début · %2</translation>
    </message>
    <message>
        <source>Next press: %1</source>
        <translation>Prochain appui&#xa0;: %1</translation>
    </message>
    <message>
        <source>scrolls the text</source>
        <translation>fait défiler le texte</translation>
    </message>
    <message>
        <source>skips to the end of the animation</source>
        <translation>saute à la fin de l’animation</translation>
    </message>
    <message>
        <source>takes one step of the algorithm</source>
        <translation>avance l’algorithme d’un pas</translation>
    </message>
    <message>
        <source>plays the animation</source>
        <translation>joue l’animation</translation>
    </message>
    <message>
        <source>nothing, this is the end</source>
        <translation>rien, c’est la fin</translation>
    </message>
    <message>
        <source>opens the lesson %1</source>
        <translation>ouvre la leçon %1</translation>
    </message>
    <message>
        <source>reveals the answer</source>
        <translation>révèle la réponse</translation>
    </message>
    <message>
        <source>shows the solution</source>
        <translation>montre la solution</translation>
    </message>
    <message>
        <source>changes the scene</source>
        <translation>change la scène</translation>
    </message>
    <message>
        <source>opens the step %1</source>
        <translation>ouvre l’étape %1</translation>
    </message>
    <message>
        <source>shows the closing card</source>
        <translation>affiche la page de fin</translation>
    </message>
</context>
<context>
    <name>rebond::SceneFiles</name>
    <message>
        <source>The scene has changed. Do you want to save it?</source>
        <translation>La scène a été modifiée. Voulez-vous l’enregistrer&#xa0;?</translation>
    </message>
    <message>
        <source>Rebond scenes (*.json)</source>
        <translation>Scènes de Rebond (*.json)</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>Enregistrer la scène</translation>
    </message>
    <message>
        <source>Open a scene or a lesson</source>
        <translation>Ouvrir une scène ou une leçon</translation>
    </message>
    <message>
        <source>Scenes, figures, lessons and measurements</source>
        <translation>Scènes, figures, leçons et mesures</translation>
    </message>
</context>
<context>
    <name>rebond::SceneView</name>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Click to see the test</source>
        <translation>Cliquez pour voir le test</translation>
    </message>
    <message>
        <source>Click the rod&apos;s other end</source>
        <translation>Cliquez sur l’autre bout de la tige</translation>
    </message>
</context>
<context>
    <name>rebond::StepPage</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Bonne réponse</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Mauvaise réponse</translation>
    </message>
    <message>
        <source>Goal reached</source>
        <translation>Objectif atteint</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prédisez</translation>
    </message>
    <message>
        <source>End of the lesson</source>
        <translation>Fin de la leçon</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>Voir une solution</translation>
    </message>
    <message>
        <source>Show what comes next</source>
        <translation>Voir la suite</translation>
    </message>
    <message>
        <source>Hide the reading</source>
        <translation>Masquer le cours</translation>
    </message>
    <message>
        <source>Read why</source>
        <translation>Lire le cours</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Exercice</translation>
    </message>
    <message>
        <source>Practise with an exercise</source>
        <translation>S’entraîner avec un exercice</translation>
    </message>
    <message>
        <source>Draw other values</source>
        <translation>Tirer d’autres valeurs</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Votre réponse</translation>
    </message>
    <message>
        <source>Your answer, in %1</source>
        <translation>Votre réponse, en %1</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Type a number first.</source>
        <translation>Tapez d’abord un nombre.</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Réponse&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>rebond::TopBar</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Cours</translation>
    </message>
    <message>
        <source>Show or fold the lesson</source>
        <translation>Afficher ou replier la leçon</translation>
    </message>
    <message>
        <source>Show or fold the values and code</source>
        <translation>Afficher ou replier les valeurs et le code</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Présenter</translation>
    </message>
</context>
<context>
    <name>rebond::Transport</name>
    <message>
        <source>Stop here</source>
        <translation>Arrêter ici</translation>
    </message>
    <message>
        <source>Computing the run…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Un pas en arrière</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Un pas en avant</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>Instant</translation>
    </message>
    <message>
        <source>Playing speed</source>
        <translation>Vitesse de lecture</translation>
    </message>
</context>
<context>
    <name>rebond::Workspace</name>
    <message>
        <source>Lab</source>
        <translation>Labo</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Panneau latéral</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
</context>
</TS>
