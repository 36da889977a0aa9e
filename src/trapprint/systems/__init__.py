"""Game knowledge, a package for each system. A system makes pieces and knows no paper."""
