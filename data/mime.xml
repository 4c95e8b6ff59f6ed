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
    <!-- Scheme has *.ss too, so the content decides. A zero in a mask stands for any character. -->
    <magic>
      <!-- Simple Sudoku's frame -->
      <match type="string" offset="0:2" value="*-----------*">
        <match type="string" offset="14:18" value="|...|...|...|" mask="0xff000000ff000000ff000000ff"/>
      </match>
      <!-- Three rows with bars, then a rule -->
      <match type="string" offset="0:1" value="...|...|" mask="0x000000ff000000ff">
        <match type="string" offset="36:43" value="-----------"/>
        <match type="string" offset="36:43" value="---+---+---"/>
      </match>
      <!-- Rows of nine with X or a dot for a blank, under either line ending -->
      <match type="string" offset="9" value="\n.........\n.........\n.........\n"
             mask="0xff000000000000000000ff000000000000000000ff000000000000000000ff">
        <match type="string" offset="0:88" value="XX"/>
        <match type="string" offset="0:88" value=".."/>
      </match>
      <match type="string" offset="10" value="\n..........\n..........\n..........\n"
             mask="0xff00000000000000000000ff00000000000000000000ff00000000000000000000ff">
        <match type="string" offset="0:96" value="XX"/>
        <match type="string" offset="0:96" value=".."/>
      </match>
    </magic>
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
