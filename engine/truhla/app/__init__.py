"""The app: screens, seating, the flow of turns and the stored records."""
