/// Lets the user pick a printer for later jobs.
@MainActor @preconcurrency
open class UIPrinterPickerController: NSObject {
    /// Given whether one was picked.
    public typealias CompletionHandler = (UIPrinterPickerController, Bool, (any Error)?) -> Void

    /// The one that was picked.
    open private(set) var selectedPrinter: UIPrinter?
    private weak var sheet: PrinterSheet?

    /// Makes a picker.
    public init(initiallySelectedPrinter printer: UIPrinter?) { selectedPrinter = printer }

    /// Shows the printers in a sheet. Returns false if it cannot.
    @discardableResult
    open func present(animated: Bool, completionHandler completion: CompletionHandler? = nil) -> Bool {
        guard sheet == nil else { return false }
        let sheet = PrinterSheet(for: .picking, preferring: selectedPrinter?.url) { [self] choice in
            selectedPrinter = choice.map { UIPrinter($0.queue) } ?? selectedPrinter
            completion?(self, choice != nil, nil)
        }
        self.sheet = sheet
        return sheet.show(over: nil, animated: animated)
    }

    /// The same.
    @discardableResult
    open func present(
        from rect: CGRect, in view: UIView, animated: Bool, completionHandler completion: CompletionHandler? = nil
    ) -> Bool { present(animated: animated, completionHandler: completion) }

    /// The same.
    @discardableResult
    open func present(
        from item: UIBarButtonItem, animated: Bool, completionHandler completion: CompletionHandler? = nil
    ) -> Bool { present(animated: animated, completionHandler: completion) }

    /// Takes the sheet away.
    open func dismiss(animated: Bool) { sheet?.presentingViewController?.dismiss(animated: animated) }
}
