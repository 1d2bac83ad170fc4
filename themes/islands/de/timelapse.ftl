timelapse-clusters = Benachbarte Meere
timelapse-map = { $count ->
    [1] Karte von Meer { $cluster } bei Tick { $tick }, mit einer Insel
   *[other] Karte von Meer { $cluster } bei Tick { $tick }, mit { $count } Inseln
}
timelapse-hint = Je mehr Punkte eine Insel hat, desto größer ist ihre Fläche. Die besten zehn zeigen ihren Rang, und eine Nadel zeigt deine eigene. Ort und Allianz sind die vom Ende der Runde.
timelapse-leaders = Die besten zehn aller Meere
timelapse-gone = Eine ausgeschiedene Insel
