import UIKit

/// Who is staying, and when.
final class GuestViewController: UIViewController {
    private var stay: Stay
    private let proceed: (Stay) -> Void
    private let name = UITextField()
    private let email = UITextField()
    private let arrival = UIDatePicker()
    private let departure = UIDatePicker()
    private let guests = UISegmentedControl(items: ["1", "2", "3", "4"])
    private let total = UILabel(nil, weight: .semibold)
    private lazy var continueButton = UIButton.large(String(localized: "Continue")) { [unowned self] in proceed(stay) }

    init(stay: Stay, proceed: @escaping (Stay) -> Void) {
        self.stay = stay
        self.proceed = proceed
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        title = stay.room.name
        name.autocapitalizationType = .words
        name.returnKeyType = .next
        name.addAction(UIAction { [unowned self] _ in email.becomeFirstResponder() }, for: .editingDidEndOnExit)
        email.keyboardType = .emailAddress
        email.autocapitalizationType = .none
        email.addAction(UIAction { [unowned self] _ in email.resignFirstResponder() }, for: .editingDidEndOnExit)
        for field in [name, email] {
            field.placeholder = String(localized: "Required")
            field.textAlignment = .right
        }
        for (picker, date) in [(arrival, stay.arrival), (departure, stay.departure)] {
            picker.datePickerMode = .date
            picker.preferredDatePickerStyle = .compact
            picker.minimumDate = date
            picker.date = date
        }
        guests.selectedSegmentIndex = 0
        guests.widthAnchor.constraint(equalToConstant: 220).isActive = true
        for control in [name, email, arrival, departure, guests] {
            control.addAction(UIAction { [unowned self] _ in update() }, for: [.editingChanged, .valueChanged])
        }
        showColumn([
            UIStackView.card([(String(localized: "Name"), name), (String(localized: "Email"), email)]),
            UIStackView.card([
                (String(localized: "Arrival"), arrival), (String(localized: "Departure"), departure),
                (String(localized: "Guests"), guests), (String(localized: "Total"), total),
            ]),
            continueButton,
        ])
        update()
    }

    private func update() {
        departure.minimumDate = Calendar.current.date(byAdding: .day, value: 1, to: arrival.date)
        stay.name = name.text ?? ""
        stay.email = email.text ?? ""
        stay.guests = guests.selectedSegmentIndex + 1
        stay.arrival = arrival.date
        stay.departure = max(departure.date, departure.minimumDate ?? arrival.date)
        departure.date = stay.departure
        let length = DateComponentsFormatter()
        length.unitsStyle = .full
        length.allowedUnits = .day
        total.text = "\(length.string(from: DateComponents(day: stay.nights)) ?? "") · \(stay.total.euros)"
        continueButton.isEnabled = stay.isComplete
    }
}
