cards:
	Ladle:
		text:	It is dented.
		copies: 2
