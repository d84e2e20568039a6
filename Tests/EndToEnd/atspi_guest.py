"""Checks in at the hotel through AT-SPI. When it needs fingers or another server, it says so and waits for a line."""

from atspi import find, press


def await_test(what):
    print(what, flush=True)
    input()


press("push button", "Check in")
find("label", "The front desk cannot be reached")
await_test("needs a server")
press("push button", "Try again")
press("list item", "Sunset Suite")
find("entry", "Name").queryEditableText().setTextContents("Zoë Example")
find("entry", "Email").queryEditableText().setTextContents("zoe@example.org")
press("push button", "Continue")
find("push button", "Sign again")
await_test("needs a signature")
for fault, message in [("nonsense", "The front desk’s answer"), ("slow", "The front desk is taking")]:
    await_test(f"needs {fault}")
    press("push button", "Agree and check in")
    find("label", message)
    press("push button", "OK")
await_test("needs a server")
press("push button", "Agree and check in")
find("label", "Room 401")
await_test("needs a photo")
press("push button", "Print receipt")
press("push button", "Print", exactly=True)
await_test("is done")
