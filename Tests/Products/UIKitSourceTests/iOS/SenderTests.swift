import FingertipTestSupport
import Testing
import UIKit

private final class Form: UIViewController {
    var heard: [String] = []

    @objc func save(_ sender: UIButton) { heard.append("save \(sender.tag)") }
    @objc func swipe(_ sender: UISwipeGestureRecognizer) { heard.append("swipe") }
    @objc func maybe(_ sender: UISlider?) { heard.append("maybe \(sender == nil)") }
    @objc func press(_ sender: UIButton, event: UIEvent) { heard.append("press") }
}

@MainActor @Suite struct SenderTests {
    @Test func endEditingWorksAsTheActionOfATap() {
        let field = UITextField(frame: rect(0, 0, 200, 44))
        let screen = TestScreen(field)
        screen.root.addGestureRecognizer(
            UITapGestureRecognizer(target: screen.root, action: #selector(UIView.endEditing(_:))))
        field.becomeFirstResponder()
        screen.tap(at: point(300, 20))
        #expect(!field.isFirstResponder)
    }

    @Test func anActionRunsWhateverItsSenderIs() {
        let form = Form()
        let screen = TestScreen(root: form)
        let button = UIButton(frame: rect(0, 0, 100, 100))
        button.tag = 7
        form.view.addSubview(button)
        let tap = UITapGestureRecognizer(target: form, action: #selector(Form.save(_:)))
        tap.addTarget(form, action: #selector(Form.swipe(_:)))
        tap.addTarget(form, action: #selector(Form.maybe(_:)))
        button.addGestureRecognizer(tap)
        screen.tap(button)
        button.addTarget(form, action: #selector(Form.press(_:event:)), for: .valueChanged)
        button.sendActions(for: .valueChanged)
        form.perform(#selector(Form.save(_:)), with: UIBarButtonItem())
        #expect(form.heard == ["save 7", "swipe", "maybe true", "press", "save 0"])
    }

    @Test func anActionWithNoTargetGoesToTheFirstResponder() {
        let field = UITextField(frame: rect(0, 0, 200, 44))
        let screen = TestScreen(field)
        screen.tap(field)
        #expect(
            UIApplication.shared.sendAction(#selector(UIResponder.resignFirstResponder), to: nil, from: nil, for: nil))
        #expect(!field.isFirstResponder)
        #expect(!UIApplication.shared.sendAction(#selector(Form.save(_:)), to: nil, from: nil, for: nil))
    }
}
