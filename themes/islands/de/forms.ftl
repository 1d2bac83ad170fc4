problem-coordinates = Gib die Koordinaten einer Insel ein, etwa 1:2:3.
problem-galaxy = Gib ein Atoll ein, etwa 1:2.
refusal-planet-name-taken = Eine Insel dieser Runde heißt schon so oder zum Verwechseln ähnlich.
refusal-already-joined = Du hast in dieser Runde schon eine Insel.
refusal-not-joined = Du hast in dieser Runde keine Insel.
refusal-no-room-for-asteroids = Eine Insel kann höchstens { $max } Eilande halten.
refusal-outdated = { $value ->
    [level] Diese Stufe ist nicht mehr die nächste: Deine Aufträge haben sich geändert
    [order] Dieser Auftrag hat begonnen, ein Abbruch kostet jetzt also einen Teil des Preises
    [fleet] Diese Flotte ist auf einer anderen Fahrt, ein Rückruf kostet jetzt Schiffe, oder eine andere hat ihre Nummer übernommen
    [market-order] Diese Order ist geschlossen, und du hast im selben Paar eine neue aufgegeben
    [vacation] Dein Urlaub hat begonnen oder ist zu Ende
    [attack] Bei diesem Tick kommt dort kein Angriff mehr an
    [membership] Dein Atoll, deine Allianz oder ihre Mitglieder haben sich geändert
    [treaty] Dieses Angebot oder dieser Pakt hat sich geändert oder besteht nicht mehr
   *[wonder] Das Wunder wurde begonnen oder aufgegeben
}. Es ist nichts geschehen. Diese Seite zeigt den jetzigen Stand.
refusal-not-enough-energy = Das kostet { $need } Gold, und du hast { $have }.
refusal-cannot-fly = { $item } ist eine Hafenabwehr und kann in keiner Flotte mitsegeln.
refusal-no-energy-to-turn-back = Dein Dauerauftrag zur Umkehr braucht einen Späher für { $need } Gold, und du hast { $have }. Warte, oder schalte ihn unter „Abwesend“ aus.
refusal-too-many-probes = Du kannst höchstens { $max } Späher zugleich unterwegs haben.
refusal-no-such-planet = An diesen Koordinaten ist keine Insel.
refusal-target-is-self = Das ist deine eigene Insel.
refusal-target-is-friend = Atollnachbarn und Verbündete kannst du nicht angreifen.
refusal-target-is-no-friend = Helfen kannst du nur Atollnachbarn und Verbündeten.
refusal-target-protected = Diese Insel ist neu und längstens bis Tick { $until } geschützt.
refusal-target-on-vacation = Diese Insel ist im Urlaub oder kurz davor.
refusal-target-too-small = Diese Insel ist zu klein für dich. Ein Ziel braucht einen Wert von { $value } oder { $score } Punkte.
refusal-still-protected = Eine geschützte Insel kann das nicht. Dein Schutz endet bei Tick { $until } oder sobald du angreifst.
refusal-nothing-to-sabotage = Nach den Fairplay-Regeln kann diese Insel gerade keine Stufe verlieren: Sie hat zu wenig gebaut oder eben erst welche verloren. Es wurde kein Agent geschickt.
refusal-rules-take-away = Eine bestehende Runde darf nichts verlieren, was eine Insel besitzen könnte, und ihre Atolle dürfen sich nicht ändern. Das hier fehlt oder ist nicht, wie es sein muss: { $keys }.
