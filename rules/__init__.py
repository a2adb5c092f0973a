"""The shipped rules and word lists; a package only so that the wheel carries them."""
