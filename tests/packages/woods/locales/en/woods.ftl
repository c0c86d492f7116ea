foxes-title = Find the Fox
