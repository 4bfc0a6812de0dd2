<?xml version="1.0" encoding="UTF-8"?>
<site xmlns="http://maven.apache.org/SITE/2.0.0" name="Plyglass">
  <skin>
    <groupId>io.github.plyglass</groupId>
    <artifactId>plyglass-skin</artifactId>
    <version>@version@</version>
  </skin>
  <body>
    <menu name="Start">
      <item name="Getting started" href="index.html"/>
      <item name="Review a game" href="review.html"/>
      <item name="Learning from your games" href="learning.html"/>
      <item name="Playing at a rating" href="ratings.html"/>
      <item name="Play in a GUI" href="engines.html"/>
    </menu>
    <menu name="Shell">
      <item name="The shell" href="shell.html"/>
      <item name="Scripts" href="scripts.html"/>
      <item name="Command reference" href="commands.html"/>
    </menu>
    <menu name="Library">
      <item name="Positions and games" href="rules.html"/>
      <item name="Chess files" href="formats.html"/>
      <item name="Collections of games" href="collections.html"/>
      <item name="Searching" href="library.html"/>
      <item name="Time" href="time.html"/>
      <item name="Hosting a game" href="hosting.html"/>
      <item name="Threads" href="threads.html"/>
      <item name="Embedding" href="embedding.html"/>
      <item name="Recipes" href="recipes.html"/>
      <item name="Javadoc" href="apidocs/index.html"/>
    </menu>
    <menu name="Analyse">
      <item name="Tactics and openings" href="tactics.html"/>
      <item name="Tablebases" href="tablebases.html"/>
      <item name="Evaluation" href="evaluation.html"/>
      <item name="Many games" href="analysis.html"/>
      <item name="Matches" href="matches.html"/>
    </menu>
    <menu name="Learn">
      <item name="Lessons" href="lessons/index.html"/>
      <item name="Your own algorithm" href="own-algorithm.html"/>
      <item name="A first class" href="first-class.html"/>
      <item name="Search trees" href="trees.html"/>
      <item name="The debugger" href="debugger.html"/>
    </menu>
    <menu name="Project">
      <item name="Measurements" href="benchmarks.html"/>
      <item name="Limits" href="limits.html"/>
      <item name="Architecture" href="architecture.html"/>
      <item name="Training" href="training.html"/>
      <item name="Changelog" href="changelog.html"/>
      <item name="Contributing" href="contributing.html"/>
    </menu>
  </body>
</site>
