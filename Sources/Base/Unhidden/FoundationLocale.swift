import Foundation

/// Foundation's own locale, for a module that hides it.
package enum FoundationLocale {
    /// What a format style has until it is given another.
    package static var automatic: Locale { .autoupdatingCurrent }
}
