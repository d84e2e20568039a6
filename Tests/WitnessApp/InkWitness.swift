import UIKit

/// Promises white ink 20 points wide, and is slow to draw none. Whatever ink shows is the window's.
final class InkWitness: UIViewController {
    private let mark = UIView(frame: CGRect(x: 0, y: 0, width: 10, height: 10))

    override func viewDidLoad() {
        view.backgroundColor = .black
        mark.backgroundColor = .red
        view.addSubview(mark)
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard let touch = touches.first else { return }
        Thread.sleep(forTimeInterval: 0.005)
        mark.center.x = touch.location(in: view).x
        view.promiseInk(from: touch, color: .white, width: 20)
    }
}
