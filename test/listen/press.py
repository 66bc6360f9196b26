"""Presses the button whose name begins with the argument, as NVDA's browse mode, VoiceOver and TalkBack do: with no key."""
import sys
import time

import pyatspi

PRESSED = (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_TOGGLE_BUTTON, pyatspi.ROLE_LINK)


def is_wanted(node):
    return node and node.getRole() in PRESSED and node.name.startswith(sys.argv[1])


def is_page(node):
    return node and node.getRole() == pyatspi.ROLE_DOCUMENT_WEB


# The browser builds its tree a little after the page.
for _ in range(100):
    pages = pyatspi.findAllDescendants(pyatspi.Registry.getDesktop(0), is_page)
    buttons = [button for page in pages for button in pyatspi.findAllDescendants(page, is_wanted)]
    if buttons:
        buttons[-1].queryAction().doAction(0)
        sys.exit()
    time.sleep(0.2)
sys.exit(f'There is no button "{sys.argv[1]}".')
