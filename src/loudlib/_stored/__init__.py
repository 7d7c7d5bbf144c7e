"""What is kept between evenings."""
