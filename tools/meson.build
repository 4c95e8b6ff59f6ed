executable('make-stock', 'make-stock.c', dependencies: engine)
