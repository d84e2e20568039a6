import FingertipTestSupport
import Testing
import UIKit

@MainActor @Suite struct PickerViewTests {
    private final class Numbers: UIPickerViewDataSource, UIPickerViewAccessibilityDelegate {
        var count = 100
        var chosen: [[Int]] = []

        func numberOfComponents(in pickerView: UIPickerView) -> Int { 2 }

        func pickerView(_ pickerView: UIPickerView, numberOfRowsInComponent component: Int) -> Int { count }

        func pickerView(_ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int) -> String? {
            "\(row)"
        }

        func pickerView(_ pickerView: UIPickerView, didSelectRow row: Int, inComponent component: Int) {
            chosen.append([component, row])
        }

        func pickerView(_ pickerView: UIPickerView, accessibilityLabelForComponent component: Int) -> String? {
            "Wheel \(component)"
        }
    }

    private let numbers = Numbers()
    let picker = UIPickerView(frame: rect(0, 0, 400, 216))
    let screen: TestScreen

    init() {
        picker.dataSource = numbers
        picker.delegate = numbers
        screen = TestScreen(picker)
    }

    @Test func aDragOrATapChoosesARow() {
        screen.slide(from: point(100, 200), to: point(100, 90))
        screen.tap(at: point(300, 108 + 32))
        screen.settle()
        #expect(numbers.chosen == [[0, 3], [1, 1]])
        #expect(picker.selectedRow(inComponent: 0) == 3)
        #expect(picker.view(forRow: 3, forComponent: 0).map { $0.convert($0.bounds.middle, to: nil).y } == 108)
    }

    @Test func theAppTurnsAWheelUnheardAndAReloadKeepsItInRange() {
        picker.selectRow(80, inComponent: 1, animated: true)
        screen.settle()
        numbers.count = 10
        picker.reloadAllComponents()
        #expect(picker.selectedRow(inComponent: 1) == 9)
        #expect(picker.selectedRow(inComponent: 2) == -1)
        #expect(numbers.chosen == [])
        #expect(picker.rowSize(forComponent: 0) == CGSize(width: 191, height: 32))
    }

    @Test func arrowKeysTurnTheWheelThatHasTheFocus() {
        for key in [UIKeyboardHIDUsage.keyboardTab, .keyboardDownArrow, .keyboardDownArrow, .keyboardUpArrow] {
            screen.press(key)
            screen.settle()
        }
        #expect(numbers.chosen == [[0, 1], [0, 2], [0, 1]])
    }

    @Test func aScreenReaderTurnsAWheel() {
        screen.view(labeled: "Wheel 1")?.accessibilityIncrement()
        screen.settle()
        #expect(screen.view(labeled: "Wheel 1")?.accessibilityValue == "1")
        #expect(numbers.chosen == [[1, 1]])
    }
}
@MainActor @Suite struct DatePickerTests {
    /// 31 January 2001, 09:41.
    let start = Date(timeIntervalSinceReferenceDate: 2_626_860)
    let picker = UIDatePicker(frame: rect(0, 0, 320, 368))

    private func show(_ mode: UIDatePicker.Mode, _ style: UIDatePickerStyle, locale: String = "en_US") -> TestScreen {
        picker.locale = Locale(identifier: locale)
        picker.timeZone = .gmt
        picker.datePickerMode = mode
        picker.preferredDatePickerStyle = style
        picker.date = start
        return TestScreen(root: Page(showing: picker), size: CGSize(width: 800, height: 600))
    }

    private func wheels(_ screen: TestScreen) -> [UIResponder] {
        screen.accessibilityElements.filter { $0.accessibilityTraits.contains(.adjustable) }
    }

    private func turn(_ wheel: Int, on screen: TestScreen) {
        wheels(screen)[wheel].accessibilityIncrement()
        screen.settle()
    }

    @Test func wheelsFollowTheLocaleAndTurnBackFromADayThatIsNotThere() {
        let screen = show(.date, .wheels, locale: "de_DE")
        let changes = EventCounter(picker, .valueChanged)
        #expect(wheels(screen).map(\.accessibilityValue) == ["31", "Januar", "2001"])
        turn(1, on: screen)
        #expect(wheels(screen).map(\.accessibilityValue) == ["28", "Februar", "2001"])
        #expect(picker.date == start + 28 * 86_400)
        #expect(changes.count == 1)
    }

    @Test func timeKeepsToItsIntervalAndItsLimit() {
        picker.minuteInterval = 15
        let screen = show(.dateAndTime, .wheels)
        #expect(wheels(screen).map(\.accessibilityValue) == ["Wed, Jan 31", "9", "30", "AM"])
        picker.maximumDate = start + 19 * 60
        turn(3, on: screen)
        #expect(wheels(screen).map(\.accessibilityValue) == ["Wed, Jan 31", "10", "00", "AM"])
    }

    @Test func aCountDownIsADuration() {
        let screen = show(.countDownTimer, .compact)
        picker.countDownDuration = 300
        turn(0, on: screen)
        #expect(picker.countDownDuration == 3900)
        #expect(picker.datePickerStyle == .wheels)
    }

    @Test func aDayOfTheCalendarIsTappedAndKeepsTheTime() {
        picker.minimumDate = start - 86_400
        let screen = show(.dateAndTime, .inline)
        screen.tap("Monday, January 1, 2001")
        #expect(picker.date == start)
        #expect(screen.frame(of: "Monday, January 1, 2001").minX < screen.frame(of: "Tuesday, January 2, 2001").minX)
        screen.tap("Next Month")
        screen.tap("Friday, February 2, 2001")
        #expect(picker.date == start + 2 * 86_400)
        screen.drag(from: point(280, 200), to: point(60, 200), duration: 0.1)
        screen.tap("March 2001")
        turn(1, on: screen)
        #expect(picker.date == start + 367 * 86_400)
    }

    @Test func aCompactPickerOpensACalendarAndWheels() throws {
        let screen = show(.dateAndTime, .compact, locale: "en_GB")
        screen.tap("31 Jan 2001")
        screen.tap(try #require(screen.labels.first { $0.hasSuffix(" 15 January 2001") }))
        screen.tap(at: point(790, 590))
        screen.settle()
        screen.tap("09:41")
        turn(0, on: screen)
        #expect(picker.date == start - 16 * 86_400 + 3600)
    }
}
