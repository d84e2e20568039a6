import SwiftOperators
import SwiftSyntax

/// Makes `#if` and `import` see iOS. `os(Linux)` holds as well, so that a file can tell the two apart.
struct Platform {
    /// Modules of Apple's, and of Swift's, whose parts come with `FingertipSourceSupport`.
    private static let suppliedModules: Set = [
        "AVFAudio", "AVFoundation", "AVKit", "AudioToolbox", "CoreImage", "CoreMedia", "CoreFoundation", "CoreGraphics",
        "CoreText", "Darwin", "Foundation", "MessageUI", "StoreKit", "OSLog",
        "ObjectiveC", "QuartzCore",
        "UIKit", "os",
    ]
    private static let absentModules: Set = ["AppKit", "Cocoa", "SwiftUI", "WatchKit"]

    let file: SourceFile

    func settleConditions() {
        for block in file.nodes(IfConfigDeclSyntax.self) {
            var isTaken = false
            for clause in block.clauses {
                let holds = clause.condition.map(evaluate) ?? true
                if isTaken || holds == false, let elements = clause.elements { file.prune(elements) }
                isTaken = isTaken || holds == true
            }
        }
        // Only Xcode shows these.
        for item in file.nodes(CodeBlockItemSyntax.self)
        where item.item.asProtocol((any FreestandingMacroExpansionSyntax).self)?.macroName.text == "Preview" {
            file.prune(item)
        }
        for call in file.nodes(FunctionCallExprSyntax.self)
        where isCondition(call) && evaluate(ExprSyntax(call)) == true {
            file.replace(call, with: "true")
        }
    }

    func replaceImports() {
        for declaration in file.nodes(ImportDeclSyntax.self) {
            if declaration.path.trimmedDescription == "FingertipTesting" {
                file.replace(declaration.path, with: "FingertipTestKit")
            }
            guard Self.suppliedModules.contains(declaration.path.first?.name.text ?? "") else { continue }
            let isExported = declaration.attributes.named("_exported") != nil
            file.replace(
                declaration,
                with: isExported ? "@_exported import FingertipSourceSupport" : "import FingertipSourceSupport")
        }
    }

    /// The imports that are left for the compiler to find.
    var foreignImports: [Declarations.Import] {
        file.nodes(ImportDeclSyntax.self).compactMap { declaration in
            let isTentative = declaration.ancestors(IfConfigClauseSyntax.self).contains {
                $0.condition?.description.contains("canImport") == true
            }
            guard let module = declaration.path.first?.name.text, !Self.suppliedModules.contains(module), !isTentative
            else { return nil }
            return Declarations.Import(module: module, path: file.path, line: file.line(of: declaration))
        }
    }

    /// `Darwin.sqrt` and `CoreGraphics.CGPoint` name modules that do not exist here.
    func replaceQualifiers(index: Index) {
        let values = file.nodes(MemberAccessExprSyntax.self).compactMap {
            $0.base?.as(DeclReferenceExprSyntax.self)?.baseName
        }
        let types = file.nodes(MemberTypeSyntax.self).compactMap { $0.baseType.as(IdentifierTypeSyntax.self)?.name }
        // `OSLog` is the name of a class too.
        for name in values + types
        where Self.suppliedModules.contains(name.text) && name.text != "OSLog" && !index.declares(name.text) {
            file.replace(name, with: "FingertipSourceSupport")
        }
    }

    /// Foundation on Linux starts each formatter with a locale that is not the user's.
    func localizeFormatters(index: Index) {
        for call in file.nodes(FunctionCallExprSyntax.self) where call.arguments.isEmpty && call.trailingClosure == nil
        {
            guard let name = call.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text,
                ["DateFormatter", "NumberFormatter", "DateIntervalFormatter"].contains(name), !index.declares(name)
            else { continue }
            file.replace(call, with: "Rewritten.localized(\(name)())")
        }
    }

    /// Linux has parts of Foundation in modules of their own. They load large libraries, so only who uses them gets them.
    static func partsOfFoundation(usedIn files: [SourceFile]) -> [String] {
        let parts = [
            "FoundationNetworking": [
                "URLSession", "URLRequest", "URLResponse", "URLCache", "URLCredential", "URLProtocol",
                "URLProtectionSpace",
                "URLAuthenticationChallenge", "HTTPURLResponse", "HTTPCookie", "NSURLRequest", "NSMutableURLRequest",
                "CachedURLResponse",
            ],
            "FoundationXML": ["XMLParser"],
        ]
        let words = Set(files.flatMap { $0.nodes(TokenSyntax.self).map(\.text) })
        return parts.filter { _, names in words.contains { word in names.contains(where: word.hasPrefix) } }.keys
            .sorted()
    }

    private func isCondition(_ call: FunctionCallExprSyntax) -> Bool {
        call.ancestors(IfConfigClauseSyntax.self).first?.condition?.span.contains(call.span.lowerBound) == true
    }

    /// Nil if only the compiler can tell.
    private func evaluate(_ condition: ExprSyntax) -> Bool? {
        let condition = condition.withoutParentheses
        if let sequence = condition.as(SequenceExprSyntax.self) {
            return (try? OperatorTable.logicalOperators.foldSingle(sequence)).flatMap(evaluate)
        } else if let negation = condition.as(PrefixOperatorExprSyntax.self) {
            return evaluate(negation.expression).map { !$0 }
        } else if let operation = condition.as(InfixOperatorExprSyntax.self) {
            let decisive = operation.operator.trimmedDescription == "||"
            let sides = [operation.leftOperand, operation.rightOperand].map(evaluate)
            return sides.contains(decisive) ? decisive : sides.contains(nil) ? nil : !decisive
        }
        guard let call = condition.as(FunctionCallExprSyntax.self), let subject = call.arguments.first?.expression
        else { return nil }
        let name = subject.firstToken(viewMode: .sourceAccurate)?.text ?? ""
        return switch call.calledName {
        case "os": name == "iOS" || name == "Linux"
        case "canImport": Self.suppliedModules.contains(name) ? true : Self.absentModules.contains(name) ? false : nil
        case "targetEnvironment": false
        default: nil
        }
    }
}
