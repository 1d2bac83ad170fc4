portrait-own = Dein Planet. Gebäudestufen: { $structures }. Asteroiden: { $asteroids }.
portrait-other = Ein Planet. Asteroiden in seinem Ring: { $asteroids }.
portrait-unclaimed = Ein grüner Planet mit einem Asteroidenring
battle-picture = Links die Angreifer, rechts die Verteidiger, mit ihren Wracks. Die Zahlen stehen in den Tabellen darunter.

tree-title = Der Technologiebaum
tree-done = erforscht
tree-ordered = bestellt
tree-open = möglich
tree-later = später
tree-closed = ausgeschlossen
tree-hint = Eine gepunktete Linie ist eine weitere Voraussetzung.

tree-choice = eine Wahl
