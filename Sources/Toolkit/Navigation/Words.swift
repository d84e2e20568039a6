import FingertipCollections

/// The few words that the toolkit shows by itself, in the user's language where we have it.
package enum Words {
    static var back: String { word("Back", "رجوع", "Zurück", "Atrás", "Retour") }
    package static var done: String { word("Done", "تم", "Fertig", "Listo", "OK") }
    static var edit: String { word("Edit", "تعديل", "Bearbeiten", "Editar", "Modifier") }
    package static var cancel: String { word("Cancel", "إلغاء", "Abbrechen", "Cancelar", "Annuler") }
    static var save: String { word("Save", "حفظ", "Sichern", "Guardar", "Enregistrer") }
    static var delete: String { word("Delete", "حذف", "Löschen", "Eliminar", "Supprimer") }
    static var search: String { word("Search", "بحث", "Suchen", "Buscar", "Rechercher") }
    package static var loading: String { word("Loading…", "جارٍ التحميل…", "Laden …", "Cargando…", "Chargement…") }
    static var noResults: String {
        word("No Results", "لا توجد نتائج", "Keine Ergebnisse", "Sin resultados", "Aucun résultat")
    }
    static var sidebar: String { word("Sidebar", "الشريط الجانبي", "Seitenleiste", "Barra lateral", "Barre latérale") }
    static var today: String { word("Today", "اليوم", "Heute", "Hoy", "Aujourd’hui") }
    package static var time: String { word("Time", "الوقت", "Uhrzeit", "Hora", "Heure") }
    static var hours: String { word("hours", "ساعات", "Std.", "horas", "heures") }
    static var minutes: String { word("min", "دقائق", "Min.", "min", "min") }
    static var previousMonth: String {
        word("Previous Month", "الشهر السابق", "Vorheriger Monat", "Mes anterior", "Mois précédent")
    }
    static var nextMonth: String {
        word("Next Month", "الشهر التالي", "Nächster Monat", "Mes siguiente", "Mois suivant")
    }
    static var photos: String { word("Photos", "الصور", "Fotos", "Fotos", "Photos") }
    static var noPhotos: String { word("No Photos", "لا توجد صور", "Keine Fotos", "No hay fotos", "Aucune photo") }
    static var choose: String { word("Choose", "اختيار", "Auswählen", "Elegir", "Choisir") }
    static var copy: String { word("Copy", "نسخ", "Kopieren", "Copiar", "Copier") }
    static var saveImage: String {
        word("Save Image", "حفظ الصورة", "Bild sichern", "Guardar imagen", "Enregistrer l’image")
    }
    static var saveFile: String {
        word(
            "Save to Files", "حفظ في الملفات", "In Dateien sichern", "Guardar en Archivos", "Enregistrer dans Fichiers")
    }
    static var colors: String { word("Colors", "الألوان", "Farben", "Colores", "Couleurs") }
    static var opacity: String { word("Opacity", "العتامة", "Deckkraft", "Opacidad", "Opacité") }
    static var fonts: String { word("Fonts", "الخطوط", "Schriften", "Tipos de letra", "Polices") }
    static var rename: String { word("Rename", "إعادة تسمية", "Umbenennen", "Renombrar", "Renommer") }
    package static var print: String { word("Print", "طباعة", "Drucken", "Imprimir", "Imprimer") }
    package static var printer: String { word("Printer", "الطابعة", "Drucker", "Impresora", "Imprimante") }
    package static var copies: String { word("Copies", "النسخ", "Kopien", "Copias", "Copies") }
    package static var noPrinters: String {
        word("No Printers", "لا توجد طابعات", "Keine Drucker", "No hay impresoras", "Aucune imprimante")
    }
    package static var play: String { word("Play", "تشغيل", "Wiedergabe", "Reproducir", "Lecture") }
    package static var pause: String { word("Pause", "إيقاف مؤقت", "Pause", "Pausa", "Pause") }
    static var more: String { word("More", "المزيد", "Mehr", "Más", "Plus") }

    private static let languages: [Substring] = ["en", "ar", "de", "es", "fr"]

    private static func word(_ translations: String...) -> String {
        translations[
            UserLanguage.preferred.firstResult { languages.firstIndex(of: $0.prefix { $0 != "-" }) } ?? 0]
    }
}
