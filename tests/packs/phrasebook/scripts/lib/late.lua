return tr("Hello")
