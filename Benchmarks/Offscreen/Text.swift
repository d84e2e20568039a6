import FingertipTesting
import UIKit

/// Sentences that do not repeat, with a break between paragraphs after each `wordsPerParagraph`.
private func prose(length: Int, wordsPerParagraph: Int, seed: Int = 0) -> String {
    let words = [
        "finger", "on", "the", "glass", "moves", "quickly", "and", "every", "picture", "follows", "it,", "too.",
    ]
    let text = (1...length / 3).map { (index: Int) -> String in
        let choice: Int = index * index / 7 + index + seed
        return words[choice % words.count] + (index.isMultiple(of: wordsPerParagraph) ? "\n" : " ")
    }
    return String(text.joined().prefix(length))
}

/// A keystroke in a long text, from the key to its pixels, and the measuring of a long label.
@MainActor func longTexts() -> Figures {
    var figures: Figures = []
    for (shape, wordsPerParagraph) in [("paragraphs", 80), ("one paragraph", .max)] {
        let view = UITextView()
        view.font = .systemFont(ofSize: 17)
        view.text = prose(length: 100_000, wordsPerParagraph: wordsPerParagraph)
        let screen = TestScreen(view: view, size: CGSize(width: 1920, height: 1080))
        screen.onScreenKeyboard = .off
        view.becomeFirstResponder()
        let times = [100, 50_000, 100_000].flatMap { place in
            view.selectedRange = NSRange(location: place, length: 0)
            _ = screen.drawPixels()
            return prose(length: 60, wordsPerParagraph: .max).map { key in
                milliseconds {
                    screen.type(String(key))
                    _ = screen.drawPixels()
                }
            }
        }
        figures.append(("a keystroke in 100,000 characters, \(shape), p95 (ms)", times.quantile(0.95)))
    }
    let measurings = (0..<11).map { seed in
        let label = UILabel()
        label.numberOfLines = 0
        label.text = prose(length: 10_000, wordsPerParagraph: .max, seed: seed)
        return milliseconds { _ = label.sizeThatFits(CGSize(width: 400, height: 0)) }
    }
    return figures + [("measuring a label of 10 kB (ms)", measurings.quantile(0.5))]
}

/// A line is added to a focused text view, as to a log, by setting all of the text.
@MainActor func logs() -> Figures {
    [100_000, 1_000_000].map { length in
        let view = UITextView()
        view.text = prose(length: length, wordsPerParagraph: 12)
        let screen = TestScreen(view: view, size: CGSize(width: 1920, height: 1080))
        screen.onScreenKeyboard = .off
        view.becomeFirstResponder()
        let time = median(of: 20) { line in
            view.text += "\nLine \(line)"
            _ = screen.drawPixels()
        }
        return ("a line after \(length) characters (ms)", time / 1000)
    }
}
