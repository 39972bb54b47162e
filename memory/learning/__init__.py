"""What is made of entries over time: look-alikes, relapses, promotion, review and expiry."""
