import FingertipTesting
import Testing
import UIKit

@MainActor
struct KeyboardTests {
    let form = Form()

    @Test func shiftFollowsSentencesAndLocksOnADoubleTap() throws {
        form.focus(form.field)
        try form.tapKeys("H", "i", ".", " ", "O", "shift", "K", "a")
        form.screen.tap(at: try form.key("shift"), count: 2)
        try form.tapKeys("B", "C", "123", "7", " ", "D")
        #expect(form.field.text == "Hi. OKaBC7 D")
    }

    @Test func overlappingTapsTypeInTheOrderInWhichTheyLanded() throws {
        form.field.autocapitalizationType = .none
        form.focus(form.field)
        let thumbs = try ["a", "l", "e"].map { form.screen.touch(at: try form.key($0)) }
        for thumb in thumbs.reversed() { thumb.lift() }
        let places = try ["p", "q"].map(form.key)
        let pair = form.screen.together { places.map { form.screen.touch(at: $0) } }
        form.screen.together { for thumb in pair { thumb.lift() } }
        #expect(form.field.text == "alepq")
    }

    @Test func aLongPressOffersAccentsAndDeleteRepeats() throws {
        form.field.text = "0123456789"
        form.focus(form.field)
        let key = try form.key("e")
        let finger = form.screen.touch(at: key)
        form.screen.wait(0.6)
        finger.move(to: key + CGPoint(x: 104, y: -50), over: 0.1)
        finger.lift()
        #expect(form.field.text == "0123456789é")
        form.screen.press(at: try form.key("delete"), for: 0.65)
        form.screen.wait(1)
        #expect(form.field.text == "0123456")
    }

    @Test func aKeyShowsItsPressAndTypesNothingIfCancelledOrIfTheFocusMoves() throws {
        form.focus(form.field)
        let edge = try form.key("Q") - CGPoint(x: 25, y: 0)
        let idle = form.screen.color(at: edge)
        let finger = form.screen.touch(at: edge)
        #expect(form.screen.color(at: edge) != idle)
        finger.cancel()
        #expect(form.screen.color(at: edge) == idle)
        let held = form.screen.touch(at: edge)
        form.other.becomeFirstResponder()
        held.lift()
        #expect([form.field.text, form.other.text] == ["", ""])
    }

    @Test(arguments: [
        (UIKeyboardType.numberPad, ["4", "2"]), (.decimalPad, ["1", "."]), (.phonePad, ["+", "1"]),
        (.emailAddress, ["a", "@"]),
    ])
    func eachFormHasItsKeys(type: UIKeyboardType, keys: [String]) throws {
        form.field.keyboardType = type
        form.focus(form.field)
        for key in keys { try form.tapKeys(key) }
        #expect(form.field.text == keys.joined())
        #expect((form.screen.place(ofKey: "q") != nil) == (type == .emailAddress))
    }

    @Test func aViewOfOnesOwnTakesKeysFromEveryKindOfKeyboard() throws {
        final class Pad: UIView, UIKeyInput {
            var typed = ""
            var keyboardType = UIKeyboardType.numberPad
            var hasText: Bool { !typed.isEmpty }
            override var canBecomeFirstResponder: Bool { true }
            func insertText(_ text: String) { typed += text }
            func deleteBackward() { typed += "<" }
        }
        let pad = Pad()
        form.root.addSubview(pad)
        form.focus(pad)
        try form.tapKeys("1", "delete")
        form.screen.type("x\n")
        form.screen.compose("ignored", committing: "é")
        try form.tapKeys("dismiss")
        #expect(pad.typed == "1<x\né")
        #expect(!pad.isFirstResponder)
    }

    @Test func inputViewsTakeTheKeyboardsPlaceAndLieOnTopOfIt() {
        form.screen.onScreenKeyboard = .off
        form.focus(form.other)
        #expect(form.screen.keyboardFrame == nil)
        form.field.inputView = UIView(frame: CGRect(x: 0, y: 0, width: 0, height: 100))
        form.field.inputAccessoryView = UIView(frame: CGRect(x: 0, y: 0, width: 0, height: 50))
        form.field.inputAccessoryView?.backgroundColor = .red
        form.focus(form.field)
        #expect(form.screen.keyboardFrame == CGRect(x: 0, y: 450, width: 800, height: 150))
        #expect(form.screen.color(at: CGPoint(x: 700, y: 470)) == .red)
        #expect(form.screen.window.isKeyWindow)
    }

    @Test func notificationsTellOfTheKeyboardButNotOfAChangeOfField() {
        nonisolated(unsafe) var heard: [String] = []
        let observer = NotificationCenter.default.addObserver(forName: nil, object: nil, queue: nil) {
            guard let value = $0.userInfo?[UIResponder.keyboardFrameEndUserInfoKey], !$0.name.rawValue.contains("Frame")
            else { return }
            #expect(value as? CGRect == (value as? NSValue)?.cgRectValue)
            heard.append("\($0.name.rawValue.dropFirst(10).dropLast(12)) \((value as? CGRect)?.minY ?? 0)")
        }
        defer { NotificationCenter.default.removeObserver(observer) }
        form.focus(form.field)
        form.focus(form.other)
        form.root.endEditing(true)
        form.screen.settle()
        #expect(heard == ["WillShow 374.0", "DidShow 374.0", "WillHide 600.0", "DidHide 600.0"])
    }

    @Test(arguments: [false, true])
    func aCoveredFieldIsBroughtIntoSightAndPutBack(scrolls: Bool) throws {
        let scrollView = UIScrollView(frame: form.root.bounds)
        scrollView.contentSize = scrollView.bounds.size
        form.field.frame.origin.y = 540
        form.field.backgroundColor = .red
        if scrolls {
            form.root.addSubview(scrollView)
            scrollView.addSubview(form.field)
        }
        form.screen.tap(at: CGPoint(x: 300, y: 560))
        form.screen.wait(1)
        let aboveKeyboard = CGPoint(x: 300, y: try #require(form.screen.keyboardFrame).minY - 30)
        #expect(form.screen.color(at: aboveKeyboard) == .red)
        #expect(form.screen.view(at: aboveKeyboard) === form.field)
        #expect((scrollView.contentOffset.y > 0) == scrolls)
        try form.tapKeys("dismiss")
        form.screen.settle()
        #expect(form.screen.color(at: CGPoint(x: 300, y: 560)) == .red)
    }

    @Test func theCaretComesToRestSoThatAnIdleScreenDrawsNothing() throws {
        form.focus(form.field)
        let caret = try form.place(0, in: form.field)
        form.screen.wait(0.3)
        #expect(form.screen.color(at: caret) == .white)
        form.screen.settle()
        #expect(form.screen.now < 9)
        #expect(form.screen.color(at: caret) == form.field.tintColor)
    }
}
