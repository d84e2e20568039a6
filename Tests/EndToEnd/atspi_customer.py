"""Orders two large lattes at the kiosk through AT-SPI alone, and prints what it is told on the way."""

from atspi import find, press

press("push button", "Start your order")
press("list item", "Latte")
press("radio button", "Large")
find("spin button", "Quantity").queryValue().currentValue = 2
press("push button", "Add to basket  ·  €10")
press("push button", "Basket (2)")
press("push button", "Check out")
find("entry", "").queryEditableText().setTextContents("Zoë")
press("push button", "Place order")
print(find("label", "Thank you").name)
