black-lady-statistics-deals = Your deals
    .clean = No points
