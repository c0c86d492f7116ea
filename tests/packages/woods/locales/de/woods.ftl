card-fall-fox = Herbstfuchs
