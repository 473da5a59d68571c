<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rebond-lesson">
    <comment>Rebond lesson</comment>
    <comment xml:lang="fr">Leçon Rebond</comment>
    <sub-class-of type="application/zip"/>
    <icon name="rebond"/>
    <glob pattern="*.rebond"/>
  </mime-type>
</mime-info>
