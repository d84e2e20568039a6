/// What a custom detent is told.
@MainActor @preconcurrency
public protocol UISheetPresentationControllerDetentResolutionContext {
    /// The traits around the sheet.
    var containerTraitCollection: UITraitCollection { get }
    /// The greatest height that a sheet can have.
    var maximumDetentValue: CGFloat { get }
}

struct DetentContext: UISheetPresentationControllerDetentResolutionContext {
    let containerTraitCollection: UITraitCollection
    let maximumDetentValue: CGFloat
}

extension UISheetPresentationController {
    /// A height at which a sheet rests.
    @MainActor @preconcurrency
    open class Detent: NSObject {
        /// The name of a detent.
        public struct Identifier: Hashable, RawRepresentable, Sendable {
            /// The name.
            public let rawValue: String
            /// Makes a name.
            public init(rawValue: String) { self.rawValue = rawValue }
            /// Makes a name.
            public init(_ rawValue: String) { self.rawValue = rawValue }

            /// Those of the two usual detents.
            public static let medium = Self("medium"), large = Self("large")
        }

        /// Its name.
        open var identifier: Identifier { name ?? Identifier("detent \(ObjectIdentifier(self).hashValue)") }

        private let name: Identifier?
        private let resolver: (any UISheetPresentationControllerDetentResolutionContext) -> CGFloat?

        private init(
            _ name: Identifier?,
            resolver: @escaping (any UISheetPresentationControllerDetentResolutionContext) -> CGFloat?
        ) {
            self.name = name
            self.resolver = resolver
        }

        /// About half of the window, unless that is low.
        open class func medium() -> Detent {
            Detent(.medium) {
                $0.containerTraitCollection.verticalSizeClass == .compact ? nil : $0.maximumDetentValue * 0.56
            }
        }

        /// Nearly all of the window.
        open class func large() -> Detent { Detent(.large) { $0.maximumDetentValue } }

        /// A height of your own; for nil, the detent is left out.
        open class func custom(
            identifier: Identifier? = nil,
            resolver: @escaping (_ context: any UISheetPresentationControllerDetentResolutionContext) -> CGFloat?
        ) -> Detent {
            Detent(identifier, resolver: resolver)
        }

        /// Returns its height.
        open func resolvedValue(in context: any UISheetPresentationControllerDetentResolutionContext) -> CGFloat? {
            resolver(context)
        }
    }
}
