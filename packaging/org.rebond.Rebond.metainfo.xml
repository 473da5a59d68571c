<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.rebond.Rebond</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Rebond</name>
  <summary>Learn 2D collision detection and game physics</summary>
  <summary xml:lang="fr">Apprenez la détection de collisions en 2D et la physique des jeux</summary>
  <description>
    <p>Rebond is a course on 2D collision detection and game physics, in French and English. Step through each algorithm beside its real source code, drag the shapes, and compare simulations with the exact motion.</p>
    <p xml:lang="fr">Rebond est un cours sur la détection de collisions en 2D et la physique des jeux, en français et en anglais. Suivez chaque algorithme pas à pas à côté de son vrai code source, déplacez les formes et comparez les simulations au mouvement exact.</p>
    <p>Teachers can present its lessons with a clicker, write their own, and export figures, handouts, slides and web pages. They can set exercises with other numbers for each student, on paper or for Moodle, and grade students' code in Python, JavaScript or C++.</p>
    <p xml:lang="fr">Les enseignants peuvent présenter ses leçons à la télécommande, écrire les leurs et exporter des figures, des polycopiés, des diapositives et des pages web. Ils peuvent donner des exercices aux valeurs propres à chaque élève, sur papier ou pour Moodle, et corriger le code des élèves en Python, JavaScript ou C++.</p>
  </description>
  <launchable type="desktop-id">org.rebond.Rebond.desktop</launchable>
  <provides>
    <binary>rebond</binary>
    <mediatype>application/x-rebond-lesson</mediatype>
  </provides>
  <languages>
    <lang percentage="100">en</lang>
    <lang percentage="100">fr</lang>
  </languages>
  <content_rating type="oars-1.1"/>
</component>
