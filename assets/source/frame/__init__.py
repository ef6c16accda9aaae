"""The plotting room: its steel, brass, glass and paper, and the marks made on them."""
