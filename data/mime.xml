<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ninefold">
    <comment>Ninefold game</comment>
    <comment xml:lang="zh_CN">九宫数独存档</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ninefold"/>
    <magic><match type="string" offset="0" value="ninefold-game "/></magic>
  </mime-type>
  <mime-type type="application/x-sudoku">
    <comment>Sudoku puzzle</comment>
    <comment xml:lang="zh_CN">数独题目</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdm" weight="40"/>
    <glob pattern="*.sdx"/>
    <glob pattern="*.skp" weight="40"/>
    <glob pattern="*.ss" weight="40"/>
  </mime-type>
  <mime-type type="application/x-opensudoku">
    <comment>OpenSudoku puzzles</comment>
    <comment xml:lang="zh_CN">OpenSudoku 题集</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
  <mime-type type="application/x-ipuz">
    <comment>ipuz puzzle</comment>
    <comment xml:lang="zh_CN">ipuz 题目</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ipuz"/>
  </mime-type>
</mime-info>
