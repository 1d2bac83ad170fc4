landing-title = Eine eigene Insel, mit zwei Besuchen am Tag
guide-prospect = { $count } Züge lang erkunden
