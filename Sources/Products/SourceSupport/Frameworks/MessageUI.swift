// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

import Fingertip
import FingertipPosix

// As on an iPad with no account for mail or messages. An app that presents one of these anyway is told that it has failed.

public enum MFMailComposeResult: Int, Sendable { case cancelled, saved, sent, failed }

public enum MessageComposeResult: Int, Sendable { case cancelled, sent, failed }
@MainActor @preconcurrency
public protocol MFMailComposeViewControllerDelegate: AnyObject {
    func mailComposeController(
        _ controller: MFMailComposeViewController, didFinishWith result: MFMailComposeResult, error: (any Error)?)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension MFMailComposeViewControllerDelegate {
    public func mailComposeController(
        _ controller: MFMailComposeViewController, didFinishWith result: MFMailComposeResult, error: (any Error)?
    ) { OptionalMethod.tell(self, controller, result, error) }
}
@MainActor @preconcurrency
public protocol MFMessageComposeViewControllerDelegate: AnyObject {
    func messageComposeViewController(
        _ controller: MFMessageComposeViewController, didFinishWith result: MessageComposeResult)
}

open class MFMailComposeViewController: UINavigationController {
    open weak var mailComposeDelegate: (any MFMailComposeViewControllerDelegate)?

    open class func canSendMail() -> Bool { false }

    open func setSubject(_ subject: String) {}

    open func setToRecipients(_ toRecipients: [String]?) {}

    open func setCcRecipients(_ ccRecipients: [String]?) {}

    open func setBccRecipients(_ bccRecipients: [String]?) {}

    open func setMessageBody(_ body: String, isHTML: Bool) {}

    open func addAttachmentData(_ attachment: Data, mimeType: String, fileName filename: String) {}

    open override func viewDidAppear(_ animated: Bool) {
        Program.warnOnce("mail cannot be sent; ask canSendMail() first")
        mailComposeDelegate?.mailComposeController(self, didFinishWith: .failed, error: CocoaError(.featureUnsupported))
    }
}

open class MFMessageComposeViewController: UINavigationController {
    open weak var messageComposeDelegate: (any MFMessageComposeViewControllerDelegate)?
    open var recipients: [String]?
    open var subject: String?
    open var body: String?

    open class func canSendText() -> Bool { false }

    open class func canSendSubject() -> Bool { false }

    open class func canSendAttachments() -> Bool { false }

    open override func viewDidAppear(_ animated: Bool) {
        Program.warnOnce("messages cannot be sent; ask canSendText() first")
        messageComposeDelegate?.messageComposeViewController(self, didFinishWith: .failed)
    }
}
